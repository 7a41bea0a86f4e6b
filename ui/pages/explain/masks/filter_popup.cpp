#include "ui/pages/explain/masks/filter_popup.h"

#include "engine/table/values/dates.h"
#include "engine/table/values/text.h"
#include "engine/workflows/explain/explore.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"
#include "ui/pages/explain/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace tabscope::ui {
namespace {

/// In a box whose first item is "Any".
std::optional<int> choiceIn(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(box->currentIndex() - 1) : std::nullopt;
}

void offer(QComboBox* box, const QStringList& choices, std::optional<int> chosen = {}) {
    const QSignalBlocker quiet(box);
    box->clear();
    box->addItems(QStringList{FilterPopup::tr("Any")} + choices);
    box->setCurrentIndex(chosen.value_or(-1) + 1);
}

std::optional<double> readLimit(const QString& text, bool isDate) {
    if (isDate) {
        return parseDate(text.toStdString(), DateOrder::DayFirst);
    }
    bool readable = false;
    double number = text.toDouble(&readable);
    number = readable ? number : QLocale().toDouble(text, &readable);
    return readable && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

FilterPopup::FilterPopup(QWidget* parent)
    : QFrame(parent, Qt::Popup),
      form_(new QFormLayout(this)),
      onlyPicked_(new QCheckBox),
      segment_(makeComboBox(tr("Segment"))),
      actual_(makeComboBox(tr("Actual class"))),
      predicted_(makeComboBox(tr("Predicted class"))),
      errorsOnly_(new QCheckBox),
      output_(makeRange(tr("Lowest output"), tr("Highest output"))),
      column_(makeComboBox(tr("Filter by column"))),
      level_(makeComboBox(tr("Level"))),
      numbers_(makeRange(tr("Lowest value"), tr("Highest value"))) {
    setLook(this, "card");
    setAttribute(Qt::WA_NoMouseReplay);
    setAccessibleName(tr("Filters"));
    form_->setContentsMargins(spacing::large, spacing::large, spacing::large, spacing::large);
    form_->setSpacing(spacing::small);
    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->addRow(tr("Only"), onlyPicked_);
    form_->addRow(tr("Segment"), segment_);
    form_->addRow(tr("Actual class"), actual_);
    form_->addRow(tr("Predicted class"), predicted_);
    form_->addRow(QString(), errorsOnly_);
    form_->addRow(makeLabel(), output_.row);
    form_->addRow(tr("Column"), column_);
    form_->addRow(tr("Is"), level_);
    form_->addRow(tr("Is between"), numbers_.row);
    connect(column_, &QComboBox::currentIndexChanged, this, &FilterPopup::showColumnFields);
    for (QComboBox* box : {segment_, actual_, predicted_, column_, level_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &FilterPopup::changed);
    }
    connect(onlyPicked_, &QCheckBox::toggled, this, &FilterPopup::changed);
    connect(errorsOnly_, &QCheckBox::toggled, this, &FilterPopup::changed);
}

FilterPopup::RangeFields FilterPopup::makeRange(const QString& lowName, const QString& highName) {
    const RangeFields fields{new QWidget, new QLineEdit, new QLineEdit};
    QHBoxLayout* row = makeRow(fields.row, spacing::small);
    for (const auto& [field, name] : {std::pair{fields.low, lowName}, std::pair{fields.high, highName}}) {
        field->setAccessibleName(name);
        field->setMaximumWidth(fontMetrics().averageCharWidth() * 16);
        row->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, &FilterPopup::changed);
    }
    row->insertWidget(1, makeLabel("–", TextStyle::Muted));
    return fields;
}

void FilterPopup::reset(std::shared_ptr<const ExplainData> explained, const RowFilter& start) {
    const QSignalBlocker quiet(this);
    data_ = std::move(explained);
    const Wording words(*data_);
    const bool classes = data_->classes() > 0;
    const bool labelled = !data_->labelledRows().empty();
    picked_ = start.picked ? std::make_shared<const PickedRows>(*start.picked) : nullptr;
    onlyPicked_->setChecked(picked_ != nullptr);
    onlyPicked_->setText(picked_ ? withoutMnemonics(toQString(excerpt(picked_->name))) : QString());
    form_->setRowVisible(onlyPicked_, picked_ != nullptr);
    segment_->setCurrentIndex(start.segment.value_or(-1) + 1);
    offer(actual_, words.classes(), start.actualClass);
    offer(predicted_, words.classes(), start.predictedClass);
    offer(column_, words.columns());
    errorsOnly_->setChecked(false);
    errorsOnly_->setText(classes ? tr("Errors only") : tr("Largest tenth of the errors only"));
    form_->setRowVisible(actual_, classes && labelled);
    form_->setRowVisible(predicted_, classes);
    form_->setRowVisible(errorsOnly_, labelled);
    qobject_cast<QLabel*>(form_->labelForField(output_.row))
        ->setText(classes ? tr("Probability, %") : tr("Prediction"));
    output_.low->clear();
    output_.high->clear();
    output_.low->setPlaceholderText(formatNumber(classes ? 0 : data_->predictions.minCoeff(), classes ? 1 : 4));
    output_.high->setPlaceholderText(formatNumber(classes ? 100 : data_->predictions.maxCoeff(), classes ? 1 : 4));
    showColumnFields();
}

void FilterPopup::offerSegments(const MaskSummary& summary) {
    QStringList names;
    for (const Segment& segment : summary.segments) {
        names << Wording::segment(segment);
    }
    offer(segment_, names);
    form_->setRowVisible(segment_, names.size() > 1);
}

void FilterPopup::setFilter(const RowFilter& filter) {
    reset(data_, filter);
    emit changed();
}

void FilterPopup::showColumnFields() {
    const QSignalBlocker quiet(this);
    const Column* column = choiceIn(column_) ? &data_->table.column(*choiceIn(column_)) : nullptr;
    const bool numeric = column != nullptr && column->isNumeric();
    const bool hasLevels = column != nullptr && column->type() == ColumnType::Category;
    form_->setRowVisible(level_, hasLevels);
    form_->setRowVisible(numbers_.row, numeric);
    numbers_.low->clear();
    numbers_.high->clear();
    QStringList levels{Wording::gap()};
    if (numeric) {
        const auto spell = [column](double value) {
            return column->type() == ColumnType::Date ? toQString(formatDate(value)) : formatNumber(value);
        };
        numbers_.low->setPlaceholderText(spell(column->summary().min));
        numbers_.high->setPlaceholderText(spell(column->summary().max));
    } else if (hasLevels) {
        for (int level = 0; level < column->levelCount(); ++level) {
            levels.insert(level, toQString(column->levelName(level)));
        }
    }
    offer(level_, levels);
}

ValueRange FilterPopup::read(const RangeFields& fields, bool dates, double unit) {
    ValueRange range;
    for (const auto& [field, limit] : {std::pair{fields.low, &range.low}, std::pair{fields.high, &range.high}}) {
        const QString text = field->text().trimmed();
        const std::optional<double> value = readLimit(text, dates);
        setLook(field, value || text.isEmpty() ? "" : "bad");
        *limit = value ? *value * unit : *limit;
    }
    return range;
}

RowFilter FilterPopup::filter() const {
    RowFilter filter{.actualClass = choiceIn(actual_),
                     .predictedClass = choiceIn(predicted_),
                     .errorsOnly = errorsOnly_->isChecked(),
                     .output = read(output_, false, data_->classes() > 0 ? 0.01 : 1),
                     .column = choiceIn(column_),
                     .level = choiceIn(level_),
                     .segment = choiceIn(segment_)};
    if (onlyPicked_->isChecked()) {
        filter.picked = *picked_;
    }
    if (filter.column) {
        const Column& column = data_->table.column(*filter.column);
        filter.numbers = read(numbers_, column.type() == ColumnType::Date, 1);
        filter.level = filter.level == column.levelCount() ? -1 : filter.level;
    }
    return filter;
}

int FilterPopup::conditionCount() const {
    const RowFilter set = filter();
    return static_cast<int>(std::ranges::count(
        std::array{set.actualClass.has_value(), set.predictedClass.has_value(), set.errorsOnly, set.segment.has_value(),
                   set.picked.has_value(), set.output != ValueRange{}, set.level || set.numbers != ValueRange{}},
        true));
}

} // namespace tabscope::ui
