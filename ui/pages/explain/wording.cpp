#include "ui/pages/explain/wording.h"

#include "engine/workflows/explain/explain.h"
#include "ui/common/text.h"

#include <cmath>

namespace tabscope::ui {

QStringList Wording::columns() const {
    QStringList names;
    for (const Column& input : data_.table.columns()) {
        names << toQString(input.name());
    }
    return names;
}

QString Wording::column(int column) const {
    return toQString(data_.table.column(column).name());
}

QStringList Wording::classes() const {
    QStringList names;
    for (const std::string& name : data_.model.target().classes) {
        names << toQString(name);
    }
    return names;
}

QStringList Wording::members() const {
    QStringList names;
    for (int member = 1; member <= data_.subject.memberCount(); ++member) {
        names << tr("Member %1").arg(member);
    }
    return names;
}

QString Wording::rowNumber(int row) const {
    return formatCount(data_.tableRows[row] + 1);
}

QString Wording::target(double value) const {
    return data_.classes() > 0 ? toQString(data_.model.target().classes[static_cast<int>(value)]) : formatNumber(value);
}

QString Wording::outcome(double predicted, double actual) const {
    return std::isnan(actual) ? tr("Predicted %1").arg(target(predicted))
                              : tr("Predicted %1, actual %2").arg(target(predicted), target(actual));
}

QString Wording::outputName(int explainedClass) const {
    return data_.classes() > 0 ? tr("Probability of %1").arg(target(explainedClass))
                               : toQString(data_.model.target().name);
}

QString Wording::output(double value) const {
    return data_.classes() > 0 ? formatPercent(value) : formatNumber(value);
}

QString Wording::change(double value) const {
    const double points = 100 * std::abs(value);
    const QString size = data_.classes() > 0 ? formatFixed(points, points > 0 && points < 0.05 ? 3 : 1)
                                             : formatNumber(std::abs(value), 3);
    return (value < 0 ? "−" : value > 0 ? "+" : "") + size;
}

QString Wording::maskName() const {
    return data_.subject.hasAttention() ? tr("Attention") : tr("Column effect");
}

} // namespace tabscope::ui
