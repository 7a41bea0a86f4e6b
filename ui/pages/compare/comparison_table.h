#pragma once

#include "engine/scoring/metrics.h"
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

    /// Shows each run with its own test scores, which may be about different rows.
    void showRuns(std::vector<RunPtr> runs);
    /// Replaces those with scores on the same rows, one set for each run. The best of each metric then stands out.
    void showSharedScores(std::vector<Scores> scores);
    FigureNumbers numbers() const override;

private:
    void fill();
    void addScores();
    void addSettings();
    void addHeading(const QString& text);
    void addRow(const QString& label, const QStringList& values, const QString& help = {});

    std::vector<RunPtr> runs_;
    std::vector<Scores> scores_;
    bool areShared_ = false;
    QStandardItemModel* cells_;
    QTableView* view_;
    QCheckBox* showsAll_;
};

} // namespace tabscope::ui
