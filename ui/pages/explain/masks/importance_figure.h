#pragma once

#include "engine/core/rows.h"
#include "ui/charts/bar_figure.h"

#include <memory>

class QCheckBox;

namespace tabscope {
struct Exploration;
struct TrustReport;
namespace plots {
struct ColumnBars;
} // namespace plots
} // namespace tabscope

namespace tabscope::ui {

/// The importance of the columns over an exploration's rows, largest first.
class ImportanceFigure : public BarFigure {
    Q_OBJECT
public:
    ImportanceFigure();

    void setExploration(std::shared_ptr<const Exploration> exploration, std::vector<int> selection);
    /// Two or more positions among the exploration's rows are compared with the rest.
    void setSelection(std::vector<int> positions);
    /// For its permutation importance. May be null.
    void setTrust(std::shared_ptr<const TrustReport> trust);

signals:
    void columnChosen(int column);

private:
    void draw();
    plots::ColumnBars overall() const;
    plots::ColumnBars stacked() const;
    plots::ColumnBars compared() const;

    std::shared_ptr<const Exploration> exploration_;
    std::shared_ptr<const TrustReport> trust_;
    std::vector<int> selection_;
    std::vector<int> order_;
    QCheckBox* byStep_;
};

} // namespace tabscope::ui
