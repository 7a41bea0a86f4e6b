#pragma once

#include "ui/controls/analysis_view.h"

namespace tabscope::ui {

class BarFigure;
struct ComparedRuns;

/// What each of some runs relies on, side by side.
class RelianceView : public AnalysisView {
    Q_OBJECT
public:
    RelianceView();

    void setRuns(const ComparedRuns& compared);

private:
    BarFigure* figure_;
};

} // namespace tabscope::ui
