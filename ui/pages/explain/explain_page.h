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

class DriversPanel;
class ForestPanel;
class MaskExplorer;
class PlotFigure;
class RowControls;
class RowView;
class SegmentCards;
class SegmentedControl;
class TrustPanel;
class TrustStrip;
class WordsPanel;

/// What drives the current run's predictions, what its model looked at, and whether that deserves belief.
class ExplainPage : public Page {
    Q_OBJECT
public:
    explicit ExplainPage(Document& document);

    /// Explains the rows of another file.
    void openTable(const QString& path);

protected:
    void refresh() override;

private:
    enum class Source { Test, Training, OpenTable, File, ScoredFile, ChooseFile };
    enum class View { Drivers, Words, Rows, Masks, Contributions, Segments, TradeOff, Layers, Trees, Trust };
    /// Which rows to load, and which of them to show first.
    struct Wish;

    QWidget* makeContent();
    void offerSources();
    void chooseSource(Source source);
    void chooseFile();
    /// Shows a row of the present table that is not among the explained ones.
    void fetchRow(int tableRow);
    void showWantedRows(const RowsToExplain& wanted);
    bool hasRowsOf(const Wish& wish) const;
    void load(const Wish& wish);
    /// Goes back to what was shown, if anything was. `problem` is empty after a cancel.
    void abandonLoading(const QString& problem);
    void adopt(const Wish& wish, const std::shared_ptr<const Exploration>& exploration);
    void showRemarks(const Wish& wish);
    void offerViews();
    void checkTrust();
    QWidget* panelOf(View view) const;
    void showFirstView(const Wish& wish);
    void showView(View view);

    Document& document_;
    RunPtr run_;
    std::shared_ptr<const ExplainData> data_;
    std::shared_ptr<const Wish> shown_;   ///< What `data_` was loaded for.
    std::shared_ptr<const Wish> pending_; ///< For the next refresh.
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
    DriversPanel* drivers_;
    WordsPanel* words_;
    RowView* rows_;
    MaskExplorer* explorer_;
    SegmentCards* segments_;
    PlotFigure* tradeOff_;
    ForestPanel* forest_;
    TrustPanel* trust_;
};

} // namespace tabscope::ui
