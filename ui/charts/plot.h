#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <optional>
#include <vector>

namespace tabscope::ui {

enum class Stroke { Line, ThinLine, Dashes, Dots, Markers };

/// Series take their colours from the theme as they are drawn: by `seriesColour`, or grey for this one.
inline constexpr int neutralColour = -1;

struct Series {
    /// In the legend, where series of one name share an entry. With no name it has none, and no numbers to save.
    QString name;
    QList<QPointF> points;
    Stroke stroke = Stroke::Line;
    int colour = 0;
    double opacity = 1;
    QString detail; ///< Tells series of one name apart, on hover and among the numbers.

    QString fullName() const { return detail.isEmpty() ? name : name + " · " + detail; }
    bool operator==(const Series&) const = default;
};

/// A dashed line across the whole plot.
struct Level {
    QString name;
    double y = 0;
    int colour = neutralColour;

    bool operator==(const Level&) const = default;
};

struct Axis {
    QString title;
    /// Ends that are left open fit the points.
    std::optional<double> low;
    std::optional<double> high;
    QStringList categories; ///< If given, they label the positions 0, 1, 2 …

    bool operator==(const Axis&) const = default;
};

/// Lines and points over two axes. All text is plain.
struct Plot {
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<Level> levels;

    bool operator==(const Plot&) const = default;
};

} // namespace tabscope::ui
