#include "engine/workflows/train/growth.h"

#include "engine/core/even_sample.h"
#include "engine/features/date_cycles.h"
#include "engine/features/drift.h"
#include "engine/workflows/train/dated_rows.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tabscope {
namespace {

constexpr double weekInSeconds = 7 * dayInSeconds;
constexpr double yearInSeconds = 365 * dayInSeconds;

double amountIn(const TrainingData& data, int row) {
    return data.truth.actual[data.split.training[row]];
}

bool isNeverNegative(const TrainingData& data) {
    return data.target.task() == Task::Regression &&
           std::ranges::all_of(data.split.training, [&](int row) { return data.truth.actual[row] >= 0; });
}

Eigen::VectorXd meanPrediction(const TrainingData& data, const ModelKind& kind, std::span<const Member> members,
                               const Inputs& inputs) {
    Eigen::VectorXd sum = Eigen::VectorXd::Zero(inputs.rows());
    for (const Member& member : members) {
        const auto model = kind.build(member.options, data.preprocessor.schema(), data.targets.objective->outputs());
        sum += data.target.decode(model->predictor(member.weights)->outputs(inputs, allRows(inputs.rows()))).col(0);
    }
    return sum / static_cast<double>(members.size());
}

/// The logarithm of the actual total over the predicted one.
struct LogRatio {
    double value = 0;
    double variance = 0;
};

/// Neighbouring rows share their errors, so the variance is that between weeks. NaN if they are too few.
LogRatio logRatioOf(const TrainingData& data, const DatedRows& dated, RowSpan rows, const Eigen::VectorXd& predicted) {
    constexpr int fewestWeeks = 3;
    struct Totals {
        double actual = 0;
        double predicted = 0;
    };
    std::map<int, Totals> weeks;
    Totals all;
    for (int index = 0; index < std::ssize(rows); ++index) {
        const double weight = data.targets.weight(rows[index]);
        for (Totals* totals : {&all, &weeks[static_cast<int>(dated.ageOf(rows[index]) / weekInSeconds)]}) {
            totals->actual += weight * amountIn(data, rows[index]);
            totals->predicted += weight * predicted[index];
        }
    }
    double squares = 0;
    for (const auto& [number, week] : weeks) {
        squares += std::pow(week.actual / all.actual - week.predicted / all.predicted, 2);
    }
    const auto count = static_cast<double>(weeks.size());
    return {std::log(all.actual / all.predicted), count >= fewestWeeks ? squares * count / (count - 1) : NAN};
}

} // namespace

std::optional<double> yearlyGrowth(const TrainingData& data, const ModelKind& kind, std::span<const Member> members) {
    constexpr double quarter = 13 * weekInSeconds;
    constexpr int mostRows = 20'000;
    constexpr double leastChange = 0.05;
    constexpr double leastStandardErrors = 3;
    const std::optional<DatedRows> dated = isNeverNegative(data) ? DatedRows::of(data) : std::nullopt;
    if (!dated) {
        return std::nullopt;
    }
    const double length = std::min(quarter, dated->span() - yearInSeconds);
    const Rows latest = evenSample(dated->rowsAged(0, length), mostRows);
    const Rows yearBefore = evenSample(dated->rowsAged(yearInSeconds, length), mostRows);
    if (latest.empty() || yearBefore.empty()) {
        return std::nullopt;
    }
    const auto againstPrediction = [&](RowSpan rows, double shift) {
        return logRatioOf(data, *dated, rows, meanPrediction(data, kind, members, dated->moved(rows, shift)));
    };
    const LogRatio now = againstPrediction(latest, -yearInSeconds);
    const LogRatio ownBias = againstPrediction(yearBefore, 0);
    const double change = now.value - ownBias.value;
    const double standardError = std::sqrt(now.variance + ownBias.variance);
    const bool isClear = std::abs(change) >= leastChange && std::abs(change) >= leastStandardErrors * standardError;
    return isClear ? std::optional(std::exp(change)) : std::nullopt;
}

LabelledRows withLastYearAtLatestLevel(const TrainingData& data, double growth) {
    // A larger change is a launch or a break. Much of last year may lie after it, and be at today's level already.
    constexpr double mostSteadyGrowth = 2;
    const double steadyGrowth = std::clamp(growth, 1 / mostSteadyGrowth, mostSteadyGrowth);
    const DatedRows dated = DatedRows::of(data).value();
    const Rows lastYear = dated.rowsAged(0, yearInSeconds);
    const Inputs copies = dated.moved(lastYear, yearInSeconds);
    LabelledRows all{Inputs(data.inputs.rows() + copies.rows(), copies.fields()), data.targets};
    for (int row = 0; row < data.inputs.rows(); ++row) {
        std::ranges::copy(data.inputs.row(row), all.inputs.row(row).begin());
    }
    for (int index = 0; index < copies.rows(); ++index) {
        const int row = lastYear[index];
        std::ranges::copy(copies.row(index), all.inputs.row(data.inputs.rows() + index).begin());
        const double growthSince = std::pow(steadyGrowth, dated.ageOf(row) / yearInSeconds);
        all.targets.values.push_back(data.targets.objective->encode(growthSince * amountIn(data, row)));
        if (!data.targets.weights.empty()) {
            all.targets.weights.push_back(data.targets.weights[row]);
        }
    }
    return all;
}

Message growthWarning(const std::string& target, double growth) {
    const Message warning =
        growth > 1
            ? Message::tr(
                  "“%1” is %2 higher in the latest training rows than a year before, for the same inputs. The model "
                  "does not continue this growth, so later predictions may be too low. Train again as new rows arrive.")
            : Message::tr("“%1” is %2 lower in the latest training rows than a year before, for the same inputs. The "
                          "model does not continue this decline, so later predictions may be too high. Train again as "
                          "new rows arrive.");
    return warning.with(target, RowShare{std::abs(growth - 1)}.text());
}

} // namespace tabscope
