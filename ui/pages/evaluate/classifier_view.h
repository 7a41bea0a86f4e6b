#pragma once

#include <QWidget>

#include <memory>

class QComboBox;

namespace tabscope {
class TrainedModel;
struct ScoredRows;
} // namespace tabscope

namespace tabscope::ui {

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
    void cellChosen(int actualClass, int predictedClass);
    void thresholdChosen(double threshold);

private:
    void plotClass();

    std::shared_ptr<const ScoredRows> scored_;
    QStringList classes_;
    JobRunner* plotting_;
    ConfusionFigure* confusion_;
    ThresholdCard* threshold_;
    QWidget* classChoice_;
    QComboBox* class_;
    PlotFigure* roc_;
    PlotFigure* precision_;
    PlotFigure* calibration_;
};

} // namespace tabscope::ui
