#pragma once

#include "ui/controls/card.h"

class QStandardItemModel;
class QTableView;

namespace tabscope {
struct PredictPreview;
} // namespace tabscope

namespace tabscope::ui {

class StateView;

/// The first rows of an export, with the predictions in front, and the scores if the table has the target.
class PreviewView : public Card {
    Q_OBJECT
public:
    PreviewView();

    void setPreview(const PredictPreview& preview, int tableRows);
    /// In place of the rows, why there are none.
    void setObstacle(const QString& title, const QString& text);

private:
    void showScores(const PredictPreview& preview);

    QStandardItemModel* cells_;
    QTableView* view_;
    StateView* state_;
    QLabel* scores_;
};

} // namespace tabscope::ui
