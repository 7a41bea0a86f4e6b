#pragma once

#include "ui/controls/state_view.h"

#include <memory>

class QComboBox;
class QStackedWidget;

namespace tabscope {
struct ExplainData;
struct ForestExplanation;
} // namespace tabscope

namespace tabscope::ui {

class BarFigure;
class HeatmapFigure;
class JobRunner;
class TreeView;

/// The inside of a model that is made of trees: its layers with their fixed choices of columns, or one tree.
class ForestPanel : public StateView {
    Q_OBJECT
public:
    /// `controls` stands elsewhere on the page, and gets the choice of member, layer and tree.
    explicit ForestPanel(QWidget& controls);

    /// Both do their work only when it has not been done.
    void showLayers(std::shared_ptr<const ExplainData> explained);
    void showTrees(std::shared_ptr<const ExplainData> explained);

private:
    void show(std::shared_ptr<const ExplainData> explained, bool trees);
    void load();
    void drawLayers();
    void offerTrees();
    void drawTree();

    std::shared_ptr<const ExplainData> data_;
    std::shared_ptr<const ForestExplanation> forest_;
    JobRunner* job_;
    QComboBox* member_;
    QComboBox* layer_;
    QComboBox* tree_;
    QStackedWidget* views_;
    HeatmapFigure* choices_;
    BarFigure* roles_;
    TreeView* treeView_;
};

} // namespace tabscope::ui
