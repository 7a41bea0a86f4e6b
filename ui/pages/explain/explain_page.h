#pragma once

#include "ui/controls/page.h"
#include "ui/document/document.h"

#include <optional>

class QComboBox;
class QStackedWidget;

namespace tabscope {
struct ExplainData;
struct Exploration;
} // namespace tabscope

namespace tabscope::ui {

class ForestPanel;
class MaskExplorer;
class PlotFigure;
class RowControls;
class SegmentCards;
class SegmentedControl;
class TrustPanel;
class TrustStrip;

/// What the current run's model looked at, and whether that deserves belief.
class ExplainPage : public Page {
    Q_OBJECT
public:
    explicit ExplainPage(Document& document);

    /// Shows the test rows of one cell of the confusion matrix.
    void showRows(int actualClass, int predictedClass);
    /// Explains the rows of another file.
    void openTable(const QString& path);

protected:
    void refresh() override;

private:
    enum class Source { Test, Training, OpenTable, File, ChooseFile };
    enum class View { Masks, Contributions, Segments, TradeOff, Layers, Trees, Trust };

    QWidget* makeContent();
    void offerSources(Source chosen);
    void chooseFile();
    void load(Source source);
    /// Goes back to what was shown, if anything was. `problem` is empty after a cancel.
    void abandonLoading(const QString& problem);
    void adopt(Source source, const std::shared_ptr<const Exploration>& exploration);
    void offerViews();
    void checkTrust();
    QWidget* panelOf(View view) const;
    void showView(View view);

    Document& document_;
    RunPtr run_;
    std::shared_ptr<const ExplainData> data_;
    Source source_ = Source::Test;
    QString file_;
    std::optional<std::pair<int, int>> wantedClasses_;
    std::vector<View> views_;

    JobRunner* loading_;
    JobRunner* checking_;
    TrustStrip* strip_;
    QHBoxLayout* bar_ = nullptr;
    SegmentedControl* viewChoice_ = nullptr;
    QComboBox* sources_;
    RowControls* rowControls_;
    QWidget* forestControls_;
    QStackedWidget* panels_;
    MaskExplorer* explorer_;
    SegmentCards* segments_;
    PlotFigure* tradeOff_;
    ForestPanel* forest_;
    TrustPanel* trust_;
};

} // namespace tabscope::ui
