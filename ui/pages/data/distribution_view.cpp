#include "ui/pages/data/distribution_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/controls/tables/column_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace tabscope::ui {

namespace {

constexpr int mostLevelsShown = 8;
constexpr int histogramLines = 6;

double tallest(const Distribution& distribution) {
    return std::max(std::ranges::max(distribution.bars, {}, &Distribution::Bar::share).share, 1e-9);
}

QColor barColour(const ColumnFacts& facts, double strength) {
    return blend(colours().surface, facts.role.role == Role::Ignored ? colours().muted : colours().accent, strength);
}

} // namespace

void paintBars(QPainter& painter, const QRectF& area, const ColumnFacts& facts) {
    const std::vector<Distribution::Bar>& bars = facts.distribution.bars;
    if (bars.empty()) {
        return;
    }
    const double step = area.width() / static_cast<double>(bars.size());
    const double scale = area.height() / tallest(facts.distribution);
    const QColor colour = barColour(facts, facts.column.isNumeric() ? 0.8 : 0.5);
    for (int bar = 0; bar < std::ssize(bars); ++bar) {
        const int left = qRound(area.left() + bar * step);
        const int right = qRound(area.left() + (bar + 1) * step);
        const int height = bars[bar].share > 0 ? std::max(1, qRound(bars[bar].share * scale)) : 0;
        painter.fillRect(left, qRound(area.bottom()) - height, std::max(1, right - left - 1), height, colour);
    }
}

DistributionView::DistributionView() {
    setAccessibleName(tr("Distribution"));
}

void DistributionView::setFacts(const ColumnFacts& facts) {
    facts_ = facts;
    setVisible(!facts.distribution.bars.empty());
    const int moreLine = facts.column.levelCount() > shownLevels() ? 1 : 0;
    setFixedHeight(lineHeight() * (facts.column.isNumeric() ? histogramLines : shownLevels() + moreLine));
    QStringList bars;
    for (int bar = 0; bar < std::ssize(facts.distribution.bars); ++bar) {
        bars << describe(bar);
    }
    setAccessibleDescription(bars.join('\n'));
    update();
}

int DistributionView::lineHeight() const {
    return fontMetrics().height() + spacing::small;
}

int DistributionView::shownLevels() const {
    return std::min(mostLevelsShown, static_cast<int>(facts_->distribution.bars.size()));
}

QString DistributionView::describe(int bar) const {
    const Column& column = facts_->column;
    const Distribution::Bar& shown = facts_->distribution.bars[bar];
    const QString share = formatPercent(shown.share);
    if (!column.isNumeric()) {
        return tr("%1: %2 (%3)")
            .arg(ColumnText::cell(column.levelName(shown.level)), formatRows(column.levelRows(shown.level)), share);
    }
    const QString low = ColumnText::value(column, shown.low);
    return shown.low == shown.high ? tr("%1: %2").arg(low, share)
                                   : tr("%1 to %2: %3").arg(low, ColumnText::value(column, shown.high), share);
}

bool DistributionView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !facts_) {
        return QWidget::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const bool upright = facts_->column.isNumeric();
    const int count = upright ? static_cast<int>(facts_->distribution.bars.size()) : shownLevels();
    const int bar = upright ? help.x() * count / width() : help.y() / lineHeight();
    QToolTip::showText(help.globalPos(), bar >= 0 && bar < count ? plainToolTip(describe(bar)) : QString(), this);
    return true;
}

void DistributionView::paintEvent(QPaintEvent* /*event*/) {
    if (facts_ && !facts_->distribution.bars.empty()) {
        QPainter painter(this);
        facts_->column.isNumeric() ? paintHistogram(painter) : paintLevels(painter);
    }
}

void DistributionView::paintHistogram(QPainter& painter) const {
    const Column& column = facts_->column;
    const QRect labels(0, height() - lineHeight(), width(), lineHeight());
    paintBars(painter, QRectF(0, 0, width(), labels.top()), *facts_);
    painter.fillRect(0, labels.top(), width(), 1, colours().border);
    painter.setPen(colours().muted);
    const auto label = [&](double value) { // A date's time of day would not fit.
        const QString text = ColumnText::value(column, value);
        return column.type() == ColumnType::Date ? text.section(' ', 0, 0) : text;
    };
    painter.drawText(labels, Qt::AlignLeft | Qt::AlignVCenter, label(column.summary().min));
    painter.drawText(labels, Qt::AlignRight | Qt::AlignVCenter, label(column.summary().max));
}

void DistributionView::paintLevels(QPainter& painter) const {
    const int shareWidth = fontMetrics().horizontalAdvance(formatPercent(1)) + spacing::small;
    painter.setRenderHint(QPainter::Antialiasing);
    QRect line(0, 0, width(), lineHeight() - 2);
    for (int bar = 0; bar < shownLevels(); ++bar, line.translate(0, lineHeight())) {
        const Distribution::Bar& shown = facts_->distribution.bars[bar];
        const QRect track = line.adjusted(0, 0, -shareWidth, 0);
        QRectF filled = track;
        filled.setWidth(std::max(2.0, track.width() * shown.share / tallest(facts_->distribution)));
        painter.setPen(Qt::NoPen);
        painter.setBrush(barColour(*facts_, 0.22));
        painter.drawRoundedRect(filled, 3, 3);

        const QRect text = track.adjusted(spacing::small, 0, 0, 0);
        const QString name = ColumnText::cell(facts_->column.levelName(shown.level));
        painter.setPen(colours().text);
        painter.drawText(text, Qt::AlignVCenter, fontMetrics().elidedText(name, Qt::ElideRight, text.width()));
        painter.setPen(colours().muted);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, formatPercent(shown.share));
    }
    if (const int more = facts_->column.levelCount() - shownLevels(); more > 0) {
        painter.drawText(line.adjusted(spacing::small, 0, 0, 0), Qt::AlignVCenter,
                         tr("and %1 more").arg(formatCount(more)));
    }
}

} // namespace tabscope::ui
