#include "ui/charts/colour_scale.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tabscope::ui {

ColourScale::ColourScale(float top, bool isSigned)
    : top_(top > 0 ? top : 1), signed_(isSigned), zero_(isSigned ? colours().surface.rgb() : qRgb(8, 8, 12)) {
    // The map starts a little above its darkest shade, which keeps small values apart from zero.
    constexpr float start = 0.05F;
    for (int shade = 0; shade < shades; ++shade) {
        const float share = static_cast<float>(shade) / (shades - 1);
        above_[shade] =
            isSigned ? blend(colours().sunken, raising(), share).rgb() : viridis(start + (1 - start) * share);
        below_[shade] = blend(colours().sunken, lowering(), share).rgb();
    }
}

QRgb ColourScale::operator()(float value) const {
    if (value == 0 || std::isnan(value)) {
        return zero_;
    }
    const auto shade = static_cast<int>(std::min(1.0F, std::abs(value) / top_) * (shades - 1));
    return value > 0 ? above_[shade] : below_[shade];
}

void ColourScale::paintLegend(QPainter& painter, const QRect& area) const {
    constexpr int barWidth = 8;
    const int line = painter.fontMetrics().height();
    const auto label = [&](int y, const QString& text) {
        painter.drawText(QRect(area.left() + barWidth + spacing::tiny, y - line / 2, area.width(), line),
                         Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    painter.setPen(colours().muted);
    QRect bar(area.left(), area.top() + line / 2, barWidth, area.height() - line);
    if (!signed_) {
        const QRect swatch(bar.left(), area.bottom() - barWidth - 2, barWidth, barWidth);
        painter.fillRect(swatch.adjusted(-1, -1, 1, 1), colours().muted);
        painter.fillRect(swatch, zero_);
        label(swatch.center().y() + 1, formatCount(0));
        bar.setBottom(swatch.top() - line);
    }
    const auto valueAt = [&](float height) { return top_ * (signed_ ? 2 * height - 1 : height); };
    for (int y = 0; y < bar.height(); ++y) {
        const float value = valueAt(1 - (static_cast<float>(y) + 0.5F) / static_cast<float>(bar.height()));
        painter.fillRect(bar.left(), bar.top() + y, barWidth, 1, (*this)(value));
    }
    const int ticks = bar.height() > 8 * line ? 4 : 2;
    for (int tick = 0; tick <= ticks; ++tick) {
        const float value = valueAt(static_cast<float>(tick) / static_cast<float>(ticks));
        // Larger values take the end's colour.
        const QString text = (tick == ticks ? "≥" : "") + formatNumber(value, 2);
        label(bar.bottom() - tick * bar.height() / ticks, value != 0 ? text : (signed_ ? "" : ">") + formatCount(0));
    }
}

QColor inkOn(QRgb colour) {
    return qGray(colour) > 135 ? Qt::black : Qt::white;
}

QFont smallFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

} // namespace tabscope::ui
