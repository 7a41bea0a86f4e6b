#pragma once

#include "engine/workflows/decide/slices.h"
#include "ui/controls/card.h"

#include <optional>

class QComboBox;
class QStandardItemModel;
class QTableView;

namespace tabscope::ui {

class JobRunner;
class StateView;

/// Where the model fails: the slices that a search finds, or the groups of a column that the user chooses.
class SlicePanel : public Card {
    Q_OBJECT
public:
    struct Subject {
        TrainedModel model;
        Table table; ///< It has no columns if it is not at hand.
        std::shared_ptr<const ScoredRows> scored;
        Undone undone;
    };

    SlicePanel();

    void showRows(Subject subject);

signals:
    /// The user wants to see these rows of the table explained.
    void rowsChosen(const tabscope::Rows& rows, const QString& name);

private:
    void offerColumns();
    void analyse();
    void draw(SliceReport report);
    void openLine(int line);

    std::optional<Subject> subject_;
    std::vector<Slice> slices_;
    JobRunner* job_;
    QComboBox* by_;
    StateView* state_;
    QLabel* finding_;
    QLabel* hint_;
    QStandardItemModel* lines_;
    QTableView* view_;
};

} // namespace tabscope::ui
