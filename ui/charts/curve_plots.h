#pragma once

#include "engine/learners/learner.h"
#include "engine/objectives/target_coding.h"
#include "engine/training/member.h"
#include "ui/charts/plot.h"

#include <QCoreApplication>

#include <span>

namespace tabscope {
class TrainedModel;
} // namespace tabscope

namespace tabscope::ui {

/// Turns training curves into plots.
class CurvePlots {
    Q_DECLARE_TR_FUNCTIONS(tabscope::ui::CurvePlots)
public:
    /// For pretraining there are no marks and no target.
    CurvePlots(std::vector<Curve> curves, std::vector<BaselineMark> marks = {}, TargetCoding target = {});
    explicit CurvePlots(const TrainedModel& model);

    /// Training and validation loss, with the points whose weights are kept.
    Plot loss() const;
    /// Validation accuracy, or RMSE in the target's units.
    Plot metric() const;
    static Axis epochAxis() { return {.title = tr("Epoch (passes over the rows)"), .low = 0}; }
    QString metricName() const;
    QString metricHelp() const;
    /// Each member's validation loss under one name and colour, for laying runs over each other.
    std::vector<Series> overlay(const QString& name, int colour) const;

private:
    std::vector<Series> lines(const Series& look, float CurvePoint::* value, double scale) const;
    Plot validationPlot(float CurvePoint::* value, float BaselineMark::* level, double scale) const;

    std::vector<Curve> curves_;
    std::vector<BaselineMark> marks_;
    TargetCoding target_;
};

} // namespace tabscope::ui
