#pragma once

#include "ui/pages/data/column_facts.h"

#include <QWidget>

namespace tabscope::ui {

/// A column's bars, upright and without labels.
void paintBars(QPainter& painter, const QRectF& area, const ColumnFacts& facts);

/// The histogram of a number or date column, or a category's most frequent levels.
class DistributionView : public QWidget {
    Q_OBJECT
public:
    DistributionView();

    void setFacts(const ColumnFacts& facts);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int lineHeight() const;
    int shownLevels() const;
    QString describe(int bar) const;
    void paintHistogram(QPainter& painter) const;
    void paintLevels(QPainter& painter) const;

    std::optional<ColumnFacts> facts_;
};

} // namespace tabscope::ui
