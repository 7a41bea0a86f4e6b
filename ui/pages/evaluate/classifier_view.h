#pragma once

#include "engine/core/rows.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QHBoxLayout;

namespace tabscope {
class TrainedModel;
struct ScoredRows;
} // namespace tabscope

namespace tabscope::ui {

class BarFigure;
class ConfusionFigure;
class JobRunner;
class PlotFigure;
class ThresholdCard;

/// A classifier's confusion matrix, threshold and curves.
class ClassifierView : public QWidget {
    Q_OBJECT
public:
    ClassifierView();

    /// `opensRows` says whether the Explain page has these rows.
    void showRows(const TrainedModel& model, std::shared_ptr<const ScoredRows> scored, bool opensRows);

signals:
    /// The rows of a cell of the confusion matrix, by their places in their table.
    void rowsChosen(const tabscope::Rows& rows, const QString& name);
    void thresholdChosen(double threshold);

private:
    void plotClass();
    void chooseCell(int actualClass, int predictedClass);

    std::shared_ptr<const ScoredRows> scored_;
    double countedAt_ = 0.5; ///< The threshold of the confusion matrix.
    QStringList classes_;
    JobRunner* plotting_;
    QHBoxLayout* top_;
    ConfusionFigure* confusion_;
    BarFigure* byClass_;
    ThresholdCard* threshold_;
    QWidget* classChoice_;
    QComboBox* class_;
    PlotFigure* roc_;
    PlotFigure* precision_;
    PlotFigure* calibration_;
};

} // namespace tabscope::ui
