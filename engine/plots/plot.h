#pragma once

#include "engine/core/message.h"

#include <optional>
#include <vector>

/// Figures as plain data: a Plot, Bars or Cells. The window and the report each know how to draw those three.
namespace tabscope::plots {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

enum class Stroke { Line, ThinLine, Dashes, Dots, Markers };

/// A colour is an index into the palette of whoever draws the figure. This one is grey.
inline constexpr int neutralColour = -1;

struct Series {
    /// Series with the same name share a legend entry. A series without a name is decoration: it has no legend entry,
    /// and its numbers are not saved.
    Message name;
    std::vector<Point> points;
    Stroke stroke = Stroke::Line;
    int colour = 0;
    double opacity = 1;
    Message detail;        ///< Tells series with the same name apart.
    std::vector<int> rows; ///< If each point is one row of a table, which.

    Message fullName() const { return detail.empty() ? name : Message("%1 · %2", {name, detail}); }
    bool isJoined() const { return stroke != Stroke::Dots && stroke != Stroke::Markers; }
    bool operator==(const Series&) const = default;
};

/// A horizontal dashed line across the whole plot.
struct Level {
    Message name;
    double y = 0;
    int colour = neutralColour;

    bool operator==(const Level&) const = default;
};

struct Axis {
    Message title;
    /// An end that is not given is fitted to the points.
    std::optional<double> low;
    std::optional<double> high;

    bool operator==(const Axis&) const = default;
};

/// Lines and points over two axes.
struct Plot {
    Message title;
    Message caption;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<Level> levels;

    /// One series, without points, for each different name. Empty if there is only one, which the title explains.
    std::vector<Series> legend() const;
    bool operator==(const Plot&) const = default;
};

} // namespace tabscope::plots
