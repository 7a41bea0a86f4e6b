#include "ui/common/scores.h"

#include "ui/common/text.h"

#include <limits>

namespace tabscope::ui {

QString formatScore(Metric metric, std::optional<double> value) {
    const double number = value.value_or(std::numeric_limits<double>::quiet_NaN());
    switch (metric) {
    case Metric::Accuracy:
    case Metric::BalancedAccuracy:
    case Metric::Mape:
        return formatPercent(number);
    case Metric::Rmse:
    case Metric::Mae:
        return formatNumber(number);
    default:
        return formatFixed(number, 3);
    }
}

std::array<Metric, 2> headlineMetrics(int classes) {
    return classes > 0 ? std::array{Metric::Accuracy, Metric::Auc} : std::array{Metric::Rmse, Metric::RSquared};
}

} // namespace tabscope::ui
