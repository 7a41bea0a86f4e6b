#pragma once

#include <QWidget>

class QGridLayout;

namespace tabscope {
struct ExplainData;
struct TreeExplanation;
} // namespace tabscope

namespace tabscope::ui {

class HeatmapFigure;

/// One oblivious tree: each level with the inputs that it mixes, and the leaves.
class TreeView : public QWidget {
    Q_OBJECT
public:
    TreeView();

    void showTree(const ExplainData& explained, const TreeExplanation& tree);

private:
    QGridLayout* levels_;
    HeatmapFigure* leaves_;
};

} // namespace tabscope::ui
