#pragma once

#include "engine/plots/bars.h"
#include "engine/plots/cells.h"
#include "engine/report/html.h"

namespace tabscope {

/// Turns a message into the reader's language.
using Translate = FunctionRef<std::string(const Message&)>;

/// A plot as SVG under its title, caption and legend. Points that are not finite are left out.
Html plotFigure(const plots::Plot& plot, Translate say);
/// A table of the bars' values, with a bar for the first series. Its section supplies the title and the caption.
Html barsTable(const plots::Bars& bars, Translate say);
/// Cells as a table of numbers with a bold diagonal, under its title and caption. A grid that would be wider than the
/// page is drawn by `cellsMatrix`.
Html cellsTable(const plots::Cells& cells, Translate say);
/// A square of cells, whose columns are named like its rows, as shaded SVG under its title and caption.
Html cellsMatrix(const plots::Cells& cells, Translate say);
/// Cells as an SVG heatmap with named rows. Its section supplies the title and the caption.
Html cellsHeatmap(const plots::Cells& cells, Translate say);

} // namespace tabscope
