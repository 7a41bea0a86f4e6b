#include "ui/charts/bar_figure.h"

#include "ui/charts/legend.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace tabscope::ui {

BarFigure::BarFigure() : chart_(new BarChart), legend_(new Legend) {
    makeCompact();
    auto* picture = new QWidget;
    QVBoxLayout* column = makeColumn(picture, 0);
    column->addWidget(legend_);
    column->addWidget(chart_, 1);
    setPicture(picture);
    QScrollArea* area = makeScrollArea(picture);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    body()->addWidget(area, 1);
}

void BarFigure::setBars(const plots::Bars& bars) {
    setTitle(translated(bars.title));
    setCaption(translated(bars.caption));
    legend_->setEntries(bars.legend());
    chart_->setAccessibleName(title());
    chart_->setBars(bars);
}

FigureNumbers BarFigure::numbers() const {
    return numbersOf(chart_->bars());
}

FigureNumbers numbersOf(const plots::Bars& bars) {
    FigureNumbers numbers{{translated(bars.labelTitle)}};
    for (const Message& label : bars.labels) {
        numbers.rows.push_back({translated(label)});
    }
    for (const plots::BarSeries& series : bars.allSeries()) {
        numbers.header << translated(series.name);
        for (std::size_t line = 0; line < series.values.size(); ++line) {
            numbers.rows[line].emplace_back(series.values[line]);
        }
    }
    return numbers;
}

} // namespace tabscope::ui
