#pragma once

#include "ui/charts/heatmap/heatmap_figure.h"

#include <memory>

class QAction;
class QComboBox;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace tabscope {
struct Exploration;
} // namespace tabscope

namespace tabscope::ui {

struct HeatmapColumns;

/// An exploration's heatmaps, with the choice of member, columns and zoom.
class MaskFigure : public HeatmapFigure {
    Q_OBJECT
public:
    MaskFigure();

    void setExploration(std::shared_ptr<const Exploration> exploration);

signals:
    void memberChosen(int member);
    void allRowsWanted();

private:
    QToolButton* makeColumnsButton();
    void draw();
    HeatmapColumns chosenColumns() const;
    QString caption() const;

    std::shared_ptr<const Exploration> exploration_;
    QPushButton* allRows_;
    QComboBox* member_;
    QLineEdit* search_;
    QAction* byImportance_ = nullptr;
    QAction* byName_ = nullptr;
    QAction* fold_ = nullptr;
};

} // namespace tabscope::ui
