#pragma once

#include "engine/table/table.h"
#include "ui/controls/card.h"

#include <functional>
#include <memory>

class QPushButton;
class QTableView;
class QTimer;

namespace tabscope {
class RunContext;
struct FoundRows;
struct ScoredTable;
} // namespace tabscope

namespace tabscope::ui {

class JobRunner;
class PredictionsModel;
class QueryBar;

/// Columns that are too slow to compute for all rows, and so are computed for those in view.
struct LateColumns {
    std::vector<std::string> names;
    /// Runs in the background.
    std::function<Table(const Rows& rows, RunContext& context)> compute;
};

/// All rows of a scored table, to be searched, filtered and sorted, with their counts and scores.
class PredictionsView : public Card {
    Q_OBJECT
public:
    PredictionsView();

    void setTable(std::shared_ptr<const ScoredTable> scored, LateColumns late);
    /// Forgets the filter and the order, for another file.
    void clearQuery();

signals:
    /// `rows` are places in the table.
    void explanationWanted(const tabscope::Rows& rows);
    void failed(const QString& message);

private:
    void find();
    void showFound(FoundRows found);
    QString describeCounts(const FoundRows& found) const;
    void showScores();
    void fitSections();
    void computeLateCells();

    std::shared_ptr<const ScoredTable> scored_;
    LateColumns late_;
    bool lateCellsAreFitted_ = false;
    JobRunner* finding_;
    JobRunner* computing_;
    QTimer* lateDelay_;
    PredictionsModel* cells_;
    QueryBar* query_;
    QTableView* view_;
    QLabel* counts_;
    QLabel* scores_;
    QPushButton* explain_;
};

} // namespace tabscope::ui
