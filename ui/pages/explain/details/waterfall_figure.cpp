#include "ui/pages/explain/details/waterfall_figure.h"

#include <numeric>

namespace tabscope::ui {

WaterfallFigure::WaterfallFigure() : Figure(tr("Contributions")), chart_(new BarChart) {
    makeCompact();
    explain({Term::Contribution});
    setPicture(chart_);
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

void WaterfallFigure::resizeEvent(QResizeEvent* event) {
    Figure::resizeEvent(event);
    fit();
}

void WaterfallFigure::fit() {
    plots::Bars shown = bars_;
    const int room = std::max(2, chart_->height() / chart_->lineHeight() - 1);
    if (shown.lineCount() > room) {
        std::vector<double>& values = shown.series.front().values;
        values[room - 1] = std::accumulate(values.begin() + room - 1, values.end(), 0.0);
        values.resize(room);
        shown.labels[room - 1] = Message::tr("%1 other columns").with(shown.lineCount() - room + 1);
        shown.labels.resize(room);
    }
    chart_->setBars(std::move(shown));
}

} // namespace tabscope::ui
