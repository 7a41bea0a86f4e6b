#pragma once

#include <QStringList>
#include <QWidget>

#include <functional>
#include <vector>

namespace tabscope::ui {

struct BarSeries {
    QString name;
    std::vector<double> values;
    int colour = 0; ///< As for a plot's series.
};

enum class BarStyle {
    Stacked,
    Paired,
    Waterfall ///< Each bar of the one series starts where the last ended, and is coloured by its sign.
};

/// Horizontal bars, with one line for each label.
struct Bars {
    QString labelTitle;
    QStringList labels;
    BarStyle style = BarStyle::Stacked;
    std::vector<BarSeries> series;
    BarSeries low; ///< With `high`, a whisker; its name is in the legend.
    BarSeries high;
    QString whiskerName;
    BarSeries dots;
    std::function<QString(double)> format;
    double base = 0; ///< Where a waterfall starts.
    QString baseText;
    QString endText;
};

class BarChart : public QWidget {
    Q_OBJECT
public:
    BarChart();

    void setBars(Bars bars);
    const Bars& bars() const { return bars_; }
    /// The least height of one line.
    int lineHeight() const;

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

    int lineCount() const { return static_cast<int>(bars_.labels.size()); }
    int pitch() const;
    QString valueText(int line) const;
    QString describe(int line) const;
    Frame frame() const;
    void paintBars(QPainter& painter, const Frame& frame, int line) const;
    void paintWaterfall(QPainter& painter, const Frame& frame) const;

    Bars bars_;
    int cursor_ = -1; ///< The line that the keyboard is on.
};

} // namespace tabscope::ui
