#include "ui/pages/explain/details/waterfall_figure.h"

#include <numeric>

namespace tabscope::ui {

WaterfallFigure::WaterfallFigure() : Figure(tr("Contributions")), chart_(new BarChart) {
    makeCompact();
    explain({Term::Contribution});
    setPicture(chart_);
}

void WaterfallFigure::setBars(Bars bars) {
    bars_ = std::move(bars);
    fit();
}

FigureNumbers WaterfallFigure::numbers() const {
    FigureNumbers numbers = numbersOf(bars_);
    if (!bars_.series.empty()) {
        const std::vector<double>& values = bars_.series.front().values;
        numbers.rows.insert(numbers.rows.begin(), {tr("Base"), bars_.base});
        numbers.rows.push_back({tr("Output"), std::accumulate(values.begin(), values.end(), bars_.base)});
    }
    return numbers;
}

void WaterfallFigure::resizeEvent(QResizeEvent* event) {
    Figure::resizeEvent(event);
    fit();
}

void WaterfallFigure::fit() {
    Bars shown = bars_;
    const int room = std::max(2, chart_->height() / chart_->lineHeight() - 1);
    if (shown.labels.size() > room) {
        std::vector<double>& values = shown.series.front().values;
        values[room - 1] = std::accumulate(values.begin() + room - 1, values.end(), 0.0);
        values.resize(room);
        shown.labels[room - 1] = tr("%1 other columns").arg(shown.labels.size() - room + 1);
        shown.labels.resize(room);
    }
    chart_->setBars(std::move(shown));
}

} // namespace tabscope::ui
