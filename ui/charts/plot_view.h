#pragma once

#include "engine/plots/plot.h"
#include "ui/charts/row_links.h"

#include <QGraphicsView>

class QCategoryAxis;
class QChart;
class QXYSeries;

namespace tabscope::ui {

/// Draws a Plot with Qt Charts. Pages use it through PlotFigure.
class PlotView : public QGraphicsView {
public:
    PlotView();

    void setPlot(const plots::Plot& plot);
    const plots::Plot& plot() const { return plot_; }
    void linkRows(RowLinks links) { links_ = std::move(links); }

    QSize sizeHint() const override { return {320, 130}; }
    QSize minimumSizeHint() const override { return {160, 130}; }

protected:
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    /// The arrow keys move a cursor over the points, and Enter opens its row.
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;

private:
    struct Cursor {
        int series = 0;
        int point = 0;
    };

    QPointF placeOf(const plots::Point& point) const;
    std::optional<Cursor> pointNear(const QPointF& place) const;
    /// The row that a point stands for, if it can be opened.
    std::optional<int> linkedRow(std::optional<Cursor> at) const;
    QString describe(const Cursor& at) const;
    void applyTheme();
    void draw();
    void drawSeries(std::vector<plots::Series> wanted);

    plots::Plot plot_;
    RowLinks links_;
    std::optional<Cursor> cursor_;
    QChart* chart_;
    QCategoryAxis* xAxis_;
    QCategoryAxis* yAxis_;
    std::vector<plots::Series> drawn_;
    std::vector<QXYSeries*> items_; ///< One for each of `drawn_`.
};

} // namespace tabscope::ui
