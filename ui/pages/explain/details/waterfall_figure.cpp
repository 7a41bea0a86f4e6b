#include "ui/pages/explain/details/waterfall_figure.h"

#include "engine/plots/effect_plots.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>
#include <numeric>

namespace tabscope::ui {

WaterfallFigure::WaterfallFigure() : Figure(tr("Contributions")), chart_(new BarChart) {
    makeCompact();
    explain({Term::Contribution});
    setPicture(chart_);
    area_ = makeScrollArea(chart_);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    area_->setMinimumHeight(5 * chart_->lineHeight());
    area_->installEventFilter(this);
    body()->addWidget(area_, 1);
}

void WaterfallFigure::setBars(plots::Bars bars) {
    bars_ = std::move(bars);
    fit();
}

FigureNumbers WaterfallFigure::numbers() const {
    FigureNumbers numbers = numbersOf(bars_);
    if (!bars_.series.empty()) {
        const std::vector<double>& values = bars_.series.front().values;
        numbers.rows.insert(numbers.rows.begin(), {tr("Average"), bars_.base});
        numbers.rows.push_back({tr("This row"), std::accumulate(values.begin(), values.end(), bars_.base)});
    }
    return numbers;
}

bool WaterfallFigure::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return Figure::eventFilter(watched, event);
}

void WaterfallFigure::fit() {
    chart_->setBars(plots::withMinorLinesSummed(bars_, std::max(2, area_->height() / chart_->lineHeight() - 1)));
}

} // namespace tabscope::ui
