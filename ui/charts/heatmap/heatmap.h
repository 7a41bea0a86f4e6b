#pragma once

#include "ui/charts/heatmap/heatmap_painter.h"

#include <QAbstractScrollArea>

namespace tabscope::ui {

/// Heatmaps side by side that share their rows, columns, zoom, scroll and colour scale.
/// A click picks a row and a drag several; Ctrl with the wheel, +, - and 0 zoom. The arrow keys move over the cells.
class Heatmap : public QAbstractScrollArea {
    Q_OBJECT
public:
    Heatmap();

    /// Clears the selection. The zoom stays if the number of rows does.
    void setContent(HeatmapContent content, HeatmapColumns columns);
    void setColumns(HeatmapColumns columns);
    /// Shown where there is no row or no column.
    void setEmptyText(const QString& text);
    const HeatmapContent& content() const { return content_; }
    const HeatmapLayout& places() const { return layout_; }
    /// `column` counts in the content's `columnNames`.
    float cell(int panel, int position, int column) const;
    ColourScale scale(bool isSigned) const { return ColourScale(isSigned ? signedTop_ : top_, isSigned); }

    void setSelectable(bool selectable) { selectable_ = selectable; }
    const std::vector<int>& selection() const { return selection_.positions; }
    /// Does not emit `selectionChanged`.
    void setSelection(std::vector<int> positions);

    void zoomBy(double factor);
    void zoomIn() { zoomBy(2); }
    void zoomOut() { zoomBy(0.5); }
    /// Zooms in until every cell shows its value, and keeps that zoom when the widget is resized.
    void zoomToLabels();
    /// The tooltip for a point in the viewport.
    QString describePoint(const QPoint& point) const;

    QSize minimumSizeHint() const override { return {240, 130}; }

signals:
    void selectionChanged();
    /// The mouse button was released, so the layout can now change without changing the selection.
    void selectionFinished();
    void columnChosen(int column);
    /// A group's label was clicked.
    void groupChosen(int id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isEmpty() const { return content_.rows() == 0 || columns_.order.empty(); }
    void arrange();
    void zoomAt(double factor, const QPoint& fixed);
    /// Selects from the anchor to `position`, on top of what a Ctrl-click kept.
    void selectTo(int position);
    void moveToRow(int position, bool extends);
    void moveToLane(int lane);
    /// Announces every panel's value at the keyboard cursor.
    void readCursor();

    HeatmapContent content_;
    HeatmapColumns columns_;
    HeatmapLayout layout_;
    QString emptyText_;
    float top_ = 1;
    float signedTop_ = 1;
    double zoom_ = 1;
    bool selectable_ = false;
    HeatmapSelection selection_;
    std::vector<int> kept_;
    int anchor_ = 0;
    int lane_ = -1; ///< The keyboard cursor.
    std::optional<QPoint> pressedAt_;
};

} // namespace tabscope::ui
