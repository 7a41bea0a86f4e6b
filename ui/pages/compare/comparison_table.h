#pragma once

#include "ui/charts/figure.h"
#include "ui/document/document.h"

class QCheckBox;
class QStandardItemModel;
class QTableView;

namespace tabscope::ui {

/// Runs side by side: their test scores, then the settings in which they differ.
class ComparisonTable : public Figure {
    Q_OBJECT
public:
    ComparisonTable();

    /// With `marksBest`, the best score in each row stands out.
    void showRuns(std::vector<RunPtr> runs, bool marksBest);
    FigureNumbers numbers() const override;

private:
    void fill();
    void addScores();
    void addSettings();
    void addHeading(const QString& text);
    void addRow(const QString& label, const QStringList& values, const QString& help = {});

    std::vector<RunPtr> runs_;
    bool marksBest_ = false;
    QStandardItemModel* cells_;
    QTableView* view_;
    QCheckBox* showsAll_;
};

} // namespace tabscope::ui
