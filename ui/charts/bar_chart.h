#pragma once

#include "engine/plots/bars.h"

#include <QStringList>
#include <QWidget>

namespace tabscope::ui {

/// Draws horizontal bars. Pages use it through BarFigure.
class BarChart : public QWidget {
    Q_OBJECT
public:
    BarChart();

    void setBars(plots::Bars bars);
    const plots::Bars& bars() const { return bars_; }
    /// The least height of one line.
    int lineHeight() const;
    /// Highlights the line that something else on the page is about, until the bars change.
    void markLine(int line);

signals:
    void lineClicked(int line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    /// Up and Down read the lines, and Enter clicks one.
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Frame;

    int lineCount() const { return bars_.lineCount(); }
    QString format(double value) const;
    QString formatChange(double change) const;
    int inset() const;
    bool showsChanges() const;
    int pitch() const;
    QString valueText(int line) const;
    QString describe(int line) const;
    Frame frame() const;
    void paintBars(QPainter& painter, const Frame& frame, int line) const;
    void paintDivergingBar(QPainter& painter, const Frame& frame, int line) const;
    void paintWaterfall(QPainter& painter, const Frame& frame) const;

    plots::Bars bars_;
    QStringList labels_; ///< Translated once.
    int cursor_ = -1;    ///< The line that the keyboard is on.
    int marked_ = -1;
};

} // namespace tabscope::ui
