#pragma once

#include <QWidget>

#include <memory>

namespace tabscope {
struct ColumnExplanation;
struct Exploration;
} // namespace tabscope

namespace tabscope::ui {

class JobRunner;
class PlotOrBarsFigure;

/// One column: the attention that it gets against its value, and its effect on the prediction.
class ColumnPanel : public QWidget {
    Q_OBJECT
public:
    ColumnPanel();

    void showColumn(const std::shared_ptr<const Exploration>& exploration, int column);
    JobRunner& job() const { return *job_; }

private:
    /// Free text has no axis to plot along, so the words that matter take the place of both plots.
    void showWords(const std::shared_ptr<const Exploration>& exploration, int column);
    void draw(const Exploration& exploration, const ColumnExplanation& explanation);

    JobRunner* job_;
    PlotOrBarsFigure* attention_;
    PlotOrBarsFigure* dependence_;
};

} // namespace tabscope::ui
