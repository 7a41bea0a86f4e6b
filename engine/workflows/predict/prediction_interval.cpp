#include "engine/workflows/predict/prediction_interval.h"

namespace tabscope {

RowInterval requireInterval(const TrainedModel& model, double level) {
    if (const bool isProbability = level >= 0 && level < 1; !isProbability) {
        throw UsageError(
            Message::tr("The level of an interval must be between 0 and 1, such as 0.9, not %1.").with(level));
    }
    if (model.target().task() != Task::Regression) {
        throw UsageError(Message::tr("Prediction intervals are for regression; this model predicts classes."));
    }
    const std::optional<RowInterval> interval = rowInterval(model.validation(), level);
    if (!interval) {
        throw Error(
            Message::tr("The model was validated on too few rows for an interval at the level %1.").with(level));
    }
    return *interval;
}

} // namespace tabscope
