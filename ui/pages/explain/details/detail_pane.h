#pragma once

#include "ui/charts/colour_scale.h"

#include <QWidget>

#include <memory>
#include <optional>

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace tabscope {
struct Exploration;
} // namespace tabscope

namespace tabscope::ui {

class ColumnPanel;
class RowPanel;
class StoryPanel;

/// Below the heatmaps: the selected row, or one column. It is folded down to its bar until either is chosen.
class DetailPane : public QWidget {
    Q_OBJECT
public:
    DetailPane();

    void setExploration(std::shared_ptr<const Exploration> exploration, const ColourScale& scale);
    /// `row` counts in the exploration's data.
    void showRow(int row);
    void showColumn(int column);
    std::optional<int> chosenClass() const;

signals:
    void classChanged();
    void opened();
    /// The user asked for a row without having picked one.
    void rowWanted();
    void failed(const QString& message);

private:
    enum Tab { RowTab, ColumnTab, StoryTab };

    void open(Tab tab);
    void setOpen(bool open);
    void draw();

    std::shared_ptr<const Exploration> exploration_;
    ColourScale scale_;
    std::optional<int> row_;
    Tab tabForRows_ = RowTab; ///< Which of the two tabs about a row a click on a row opens.
    bool open_ = false;
    QTabBar* tabs_;
    QLabel* hint_;
    QComboBox* column_;
    QComboBox* class_;
    QToolButton* fold_;
    QStackedWidget* panels_;
    RowPanel* rowPanel_;
    ColumnPanel* columnPanel_;
    StoryPanel* storyPanel_;
};

} // namespace tabscope::ui
