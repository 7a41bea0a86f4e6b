#pragma once

#include "engine/features/matching.h"
#include "engine/formats/read_table.h"
#include "ui/controls/page.h"

class QCheckBox;
class QComboBox;

namespace tabscope {
class TableStream;
struct PredictSettings;
} // namespace tabscope

namespace tabscope::ui {

class CheckList;
class Document;
class JobRunner;
class MatchView;
class PreviewView;
class ReadingPanel;
struct Findings;
struct Run;

/// Checks a new table against the current model, previews its predictions and exports them.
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

    QWidget* makeContent();
    void browse();
    void read(const ReadSettings& settings);
    void changeUndone(const std::string& key, bool isUndone);
    void check();
    Findings findings(const Checked& checked) const;
    void showChecked(const Checked& checked);
    void showFailure(const QString& message);
    void showControls(bool table, bool exportable);
    PredictSettings predictSettings() const;
    void exportTable();

    Document& document_;
    std::shared_ptr<const Run> run_; ///< What the page shows is about this run.
    std::optional<TableSource> source_;
    ReadSettings readSettings_;
    ColumnMapping mapping_;
    Undone undone_; ///< The corrections in matching the cells to the model that the user has turned off.
    std::shared_ptr<const TableStream> table_; ///< Null until `source_` has been read.
    JobRunner* checking_;
    JobRunner* exporting_;

    QPushButton* browse_;
    QComboBox* format_;
    QPushButton* export_;
    QCheckBox* interval_;
    QCheckBox* reasons_;
    QCheckBox* segments_;
    ReadingPanel* reading_;
    CheckList* checks_;
    StateView* body_;
    MatchView* match_;
    PreviewView* preview_;
};

} // namespace tabscope::ui
