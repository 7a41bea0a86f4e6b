#include "engine/objectives/quantity.h"

#include "engine/core/archive.h"
#include "engine/table/table.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tabscope {

/// Sums in long doubles, which hold the square of any double.
QuantityScale QuantityScale::of(std::span<const double> actual, bool allowNegative) {
    const auto count = static_cast<long double>(actual.size());
    const long double mean = std::accumulate(actual.begin(), actual.end(), 0.0L) / count;
    long double squares = 0;
    for (const double value : actual) {
        squares += (value - mean) * (value - mean);
    }
    const auto deviation = static_cast<double>(std::sqrt(squares / count));
    return {static_cast<double>(mean), std::max(deviation, std::numeric_limits<double>::min()),
            !allowNegative && std::ranges::min(actual) >= 0};
}

QuantityScale QuantityScale::load(const io::Json& target) {
    return {savedNumber(target, "centre"), savedNumber(target, "scale", 0), target.at("never_negative").get<bool>()};
}

std::vector<double> QuantityObjective::read(const Column& target, std::span<const std::string> /*classes*/,
                                            const ValueFormat& format) const {
    return target.readAs(ColumnType::Number, format).numbers();
}

bool QuantityObjective::isPossible(double actual) const {
    return std::isfinite(actual);
}

/// The mean of the encoded targets.
Vector QuantityObjective::constantOutputs(const Targets& targets, RowSpan rows) const {
    double sum = 0;
    double total = std::numeric_limits<double>::min();
    for (const int row : rows) {
        sum += static_cast<double>(targets.weight(row)) * targets.values[row];
        total += targets.weight(row);
    }
    return Vector::Constant(1, static_cast<float>(sum / total));
}

double QuantityObjective::curveMetric(const Targets& targets, RowSpan rows, const Matrix& outputs,
                                      double /*meanLoss*/) const {
    double squares = 0;
    double total = std::numeric_limits<double>::min();
    for (int at = 0; at < std::ssize(rows); ++at) {
        squares += targets.weight(rows[at]) * std::pow(ensembleValue(outputs, at, targets.values[rows[at]]), 2);
        total += targets.weight(rows[at]);
    }
    return std::sqrt(squares / total);
}

double QuantityObjective::ensembleValue(const Matrix& outputs, int row, float target) const {
    return predictionFrom(outputs(row, 0)) / unit() - actualFrom(target) / unit();
}

Predictions QuantityObjective::decode(const Matrix& outputs) const {
    Predictions predictions(outputs.rows(), 1);
    for (int row = 0; row < outputs.rows(); ++row) {
        predictions(row, 0) = predictionFrom(outputs(row, 0));
    }
    return predictions;
}

Symbol QuantityObjective::writeBounded(Symbol mean) const {
    return own_.neverNegative ? mean.graph->clamp(mean, 0, std::numeric_limits<double>::max()) : mean;
}

double QuantityObjective::lowestPrediction() const {
    return own_.neverNegative ? 0 : -std::numeric_limits<double>::infinity();
}

double QuantityObjective::decide(const Predictions& predictions, int row, double /*threshold*/) const {
    return predictions(row, 0);
}

std::vector<std::string_view> QuantityObjective::metricKeys() const {
    return {"rmse", "mae", "r2"};
}

double QuantityObjective::rowLoss(const Predictions& predictions, int row, double actual,
                                  double /*leastProbability*/) const {
    return std::pow(predictions(row, 0) - actual, 2);
}

double QuantityObjective::errorOf(double meanLoss) const {
    return std::sqrt(meanLoss);
}

void QuantityObjective::save(io::Json& target) const {
    target["loss"] = lossKeys[regressionLoss().value_or(RegressionLoss::Squared)];
    target["centre"] = own_.centre;
    target["scale"] = own_.scale;
    target["never_negative"] = own_.neverNegative;
}

double logCeilingAbove(double largest) {
    constexpr double headroom = 1.5;
    constexpr double largestExponent = 709;
    const double wanted = std::min(headroom * largest, std::numeric_limits<double>::max());
    const double digit = std::pow(10, std::floor(std::log10(wanted)));
    return std::min(std::log(std::ceil(wanted / digit)) + std::log(digit), largestExponent);
}

double savedNumber(const io::Json& target, const char* key, double low) {
    const double number = target.at(key);
    io::require(std::isfinite(number) && number > low);
    return number;
}

} // namespace tabscope
