#pragma once

#include "engine/features/matching.h"
#include "engine/formats/read_table.h"
#include "ui/controls/page.h"

#include <functional>

class QCheckBox;
class QComboBox;
class QStackedWidget;

namespace tabscope {
class TableStream;
class TableWriter;
struct PredictSettings;
struct ScoredTable;
} // namespace tabscope

namespace tabscope::ui {

class CheckList;
class Document;
class Job;
class DriftPanel;
class JobRunner;
class MatchView;
class PredictionsView;
class ReadingPanel;
class SegmentedControl;
struct Findings;
struct Run;

/// Checks a new table against the current model, shows its predictions and exports them.
class PredictPage : public Page {
    Q_OBJECT
public:
    explicit PredictPage(Document& document);

    void openTable(const TableSource& source);
    bool isExporting() const;

protected:
    void refresh() override;

private:
    struct Checked;
    /// Writes the rows of the file `name` in the background, and returns what to tell the user.
    using Export = std::function<QString(TableWriter& writer, const QString& name, Job& job)>;

    QWidget* makeContent();
    /// Adds a choice to the switch above the predictions.
    void addView(const QString& name, QWidget* view);
    void showView(QWidget* view);
    void browse();
    void read(const ReadSettings& settings);
    void changeUndone(const std::string& key, bool isUndone);
    /// Takes up the file that the project has kept.
    void restoreFile();
    void check();
    Findings findings(const Checked& checked) const;
    void showChecked(const Checked& checked);
    void showPredictions();
    void explainRows(const Rows& rows);
    void showFailure(const QString& message);
    void showControls(bool table, bool exportable);
    PredictSettings predictSettings() const;
    QPushButton* makeMoreButton();
    void exportTable();
    void exportTopRows();
    void exportCounterfactuals();
    // In `namePattern`, %1 stands for the name of the table. It gives the name that is suggested for the export.
    void exportPredictions(const QString& namePattern, PredictSettings settings);
    void exportWith(const QString& namePattern, const Export& write);

    Document& document_;
    std::shared_ptr<const Run> run_; ///< What the page shows is about this run.
    std::optional<TableSource> source_;
    ReadSettings readSettings_;
    ColumnMapping mapping_;
    Undone undone_; ///< The corrections in matching the cells to the model that the user has turned off.
    std::shared_ptr<const TableStream> table_;  ///< Null until `source_` has been read.
    std::shared_ptr<const ScoredTable> scored_; ///< Null while a column is missing.
    JobRunner* checking_;
    JobRunner* exporting_;

    QPushButton* browse_;
    QComboBox* format_;
    QPushButton* more_;
    QPushButton* export_;
    QCheckBox* interval_;
    QCheckBox* reasons_;
    QCheckBox* segments_;
    ReadingPanel* reading_;
    CheckList* checks_;
    StateView* body_;
    QStringList viewNames_;
    SegmentedControl* viewChoice_;
    QStackedWidget* views_;
    MatchView* match_;
    PredictionsView* predictions_;
    DriftPanel* drift_;
};

} // namespace tabscope::ui
