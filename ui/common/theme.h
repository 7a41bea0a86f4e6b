#pragma once

#include <QColor>
#include <QObject>
#include <QPalette>

namespace tabscope::ui {

/// The one scale for margins and gaps, in logical pixels.
namespace spacing {
constexpr int tiny = 4;
constexpr int small = 8;
constexpr int medium = 12;
constexpr int large = 16;
constexpr int page = 24;
} // namespace spacing

enum class Appearance { System, Light, Dark };

struct Colours {
    QColor window;  ///< Behind the cards.
    QColor surface; ///< Cards, charts and fields.
    QColor sunken;  ///< Hovered rows, tracks and table headers.
    QColor border;
    QColor text;
    QColor muted; ///< Captions and axes.
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
};

/// The look of the whole application. Widgets that paint read `colours()` as they do so.
class Theme : public QObject {
    Q_OBJECT
public:
    static Theme& instance();

    void apply(Appearance appearance);
    Appearance appearance() const { return appearance_; }
    bool isDark() const { return dark_; }
    const Colours& colours() const { return colours_; }

signals:
    void changed();

private:
    Theme();

    bool systemIsDark_;
    bool dark_ = false;
    Appearance appearance_ = Appearance::System;
    Colours colours_;
};

const Colours& colours();
/// Colours that tell series apart, also for the colour-blind. The first is the accent.
/// After eight, the hues come again in other shades.
QColor seriesColour(int index);
/// `from` at share 0, and `to` at share 1.
QColor blend(const QColor& from, const QColor& to, double share);
/// The viridis map, from 0 (violet) to 1 (yellow). It is a table look-up, fast enough for every pixel.
QRgb viridis(float position);

} // namespace tabscope::ui
