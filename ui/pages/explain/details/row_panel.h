#pragma once

#include "ui/charts/colour_scale.h"

#include <QWidget>

#include <map>
#include <memory>

class QPushButton;
class QTableView;
class QToolButton;

namespace tabscope {
struct Exploration;
struct RowExplanation;
} // namespace tabscope

namespace tabscope::ui {

class ChangeDialog;
class JobRunner;
class RowTable;
class WaterfallFigure;

/// One row: its values, which can be edited, its masks, and its waterfall.
class RowPanel : public QWidget {
    Q_OBJECT
public:
    /// Whether each step's mask stands beside the aggregate.
    enum class Steps { Shown, Hidden };

    explicit RowPanel(Steps steps = Steps::Shown);

    /// Edits are kept while the row stays the same.
    void showRow(std::shared_ptr<const Exploration> exploration, int row, const ColourScale& scale);
    JobRunner& job() const { return *job_; }

private:
    void explain();
    void askWhatWouldChangeIt();
    void draw(const std::shared_ptr<const RowExplanation>& explanation);

    std::shared_ptr<const Exploration> exploration_;
    int row_ = -1;
    std::map<int, std::string> edits_;
    ColourScale scale_;
    Steps steps_;
    JobRunner* job_;
    RowTable* table_;
    QTableView* view_;
    WaterfallFigure* waterfall_;
    QToolButton* undo_;
    QPushButton* change_;
    ChangeDialog* changeDialog_ = nullptr; ///< Made when it is first needed.
};

} // namespace tabscope::ui
