#pragma once

#include "engine/core/rows.h"
#include "ui/charts/colour_scale.h"

#include <QWidget>
#include <memory>
#include <optional>

class QLabel;
class QLineEdit;
class QTableView;

namespace tabscope {
struct Exploration;
}

namespace tabscope::ui {

class JobRunner;
class RowList;
class RowPanel;

/// The rows by their names, with a search field, beside the explanation of one of them.
class RowView : public QWidget {
    Q_OBJECT
public:
    RowView();

    /// Lists the rows that pass the exploration's filter, and explains the one at `tableRow` if that is given.
    void showRows(std::shared_ptr<const Exploration> exploration, const ColourScale& scale,
                  std::optional<int> tableRow);

signals:
    /// The user chose a row of the table that is not among the explained ones.
    void rowWanted(int tableRow);
    void failed(const QString& message);

private:
    QWidget* makeList();
    void list(bool keepsRow);
    void showListed(Rows tableRows, bool keepsRow);
    void openLine(int line);
    /// Does nothing for a row that is not among the explained ones.
    void explain(int tableRow);

    std::shared_ptr<const Exploration> exploration_;
    ColourScale scale_;
    std::optional<int> tableRow_;
    JobRunner* listing_;
    RowList* rows_;
    QLineEdit* search_;
    QLabel* count_;
    QTableView* view_;
    RowPanel* panel_;
};

} // namespace tabscope::ui
