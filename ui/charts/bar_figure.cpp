#include "ui/charts/bar_figure.h"

#include "ui/charts/legend.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace tabscope::ui {

BarFigure::BarFigure(const QString& title, const QString& caption)
    : Figure(title, caption), chart_(new BarChart), legend_(new Legend) {
    makeCompact();
    auto* picture = new QWidget;
    QVBoxLayout* column = makeColumn(picture, 0);
    column->addWidget(legend_);
    column->addWidget(chart_, 1);
    setPicture(picture);
    QScrollArea* area = makeScrollArea(picture);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    chart_->setAccessibleName(title);
    body()->addWidget(area, 1);
}

void BarFigure::setBars(const Bars& bars) {
    Plot keys;
    for (const BarSeries& series : bars.series) {
        keys.series.push_back({.name = series.name, .stroke = Stroke::Line, .colour = series.colour});
    }
    keys.series.push_back({.name = bars.whiskerName, .stroke = Stroke::ThinLine, .colour = neutralColour});
    keys.series.push_back({.name = bars.dots.name, .stroke = Stroke::Dots, .colour = bars.dots.colour});
    legend_->describe(keys);
    chart_->setBars(bars);
}

FigureNumbers BarFigure::numbers() const {
    return numbersOf(chart_->bars());
}

FigureNumbers numbersOf(const Bars& bars) {
    FigureNumbers numbers{{bars.labelTitle}};
    for (const QString& label : bars.labels) {
        numbers.rows.push_back({label});
    }
    std::vector<BarSeries> all = bars.series;
    all.insert(all.end(), {bars.low, bars.high, bars.dots});
    for (const BarSeries& series : all) {
        if (!series.values.empty()) {
            numbers.header << series.name;
        }
        for (std::size_t line = 0; line < series.values.size(); ++line) {
            numbers.rows[line].emplace_back(series.values[line]);
        }
    }
    return numbers;
}

QString formatShare(double share) {
    return formatPercent(share, 1);
}

} // namespace tabscope::ui
