#include "engine/core/archive.h"
#include "engine/objectives/registry.h"
#include "engine/table/table.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tabscope {
namespace {

/// Regression on the standardised target: a model learns (actual - centre) / scale.
class SquaredError final : public Objective {
public:
    SquaredError(double centre, double scale, bool neverNegative)
        : centre_(centre), scale_(scale), neverNegative_(neverNegative) {}

    Task task() const override { return Task::Regression; }
    int classCount() const override { return 0; }
    int outputs() const override { return 1; }

    std::vector<double> read(const Column& target, std::span<const std::string> /*classes*/,
                             const ValueFormat& format) const override {
        return target.readAs(ColumnType::Number, format).numbers();
    }

    bool isPossible(double actual) const override { return std::isfinite(actual); }

    /// Sums in long doubles, which hold the square of any double.
    std::shared_ptr<const Objective> fittedTo(const TrainingTruth& truth) const override {
        const std::span<const double> actual = truth.actual;
        const auto count = static_cast<long double>(actual.size());
        const long double mean = std::accumulate(actual.begin(), actual.end(), 0.0L) / count;
        long double squares = 0;
        for (const double value : actual) {
            squares += (value - mean) * (value - mean);
        }
        const auto deviation = static_cast<double>(std::sqrt(squares / count));
        return std::make_shared<SquaredError>(static_cast<double>(mean),
                                              std::max(deviation, std::numeric_limits<double>::min()),
                                              !truth.allowNegative && std::ranges::min(actual) >= 0);
    }

    float encode(double actual) const override {
        return static_cast<float>((static_cast<long double>(actual) - centre_) / scale_);
    }

    float loss(const Targets& targets, RowSpan rows, ConstBlock outputs, float scale, Block gradient) const override {
        double sum = 0;
        for (int at = 0; at < outputs.rows; ++at) {
            const float weight = targets.weight(rows[at]);
            const float residual = outputs[0][at] - targets.values[rows[at]];
            sum += weight * residual * residual;
            gradient[0][at] = 2 * residual * (weight * scale);
        }
        return static_cast<float>(sum);
    }

    float curvature() const override { return 2; }

    Vector constantOutputs(const Targets& targets, RowSpan rows) const override {
        double sum = 0;
        double total = std::numeric_limits<double>::min();
        for (const int row : rows) {
            sum += static_cast<double>(targets.weight(row)) * targets.values[row];
            total += targets.weight(row);
        }
        return Vector::Constant(1, static_cast<float>(sum / total));
    }

    double curveMetric(const Targets& /*targets*/, RowSpan /*rows*/, const Matrix& /*outputs*/,
                       double meanLoss) const override {
        return errorOf(meanLoss);
    }

    double ensembleValue(const Matrix& outputs, int row, float target) const override {
        return static_cast<double>(outputs(row, 0)) - target;
    }

    double lossOfEnsembleValue(double value) const override { return value * value; }

    Predictions decode(const Matrix& outputs) const override {
        return (outputs.cast<double>().array() * scale_ + centre_).matrix();
    }

    Symbol writeDecode(Symbol outputs) const override {
        return outputs.graph->convert(outputs, Element::Double) * scale_ + centre_;
    }

    ScoredRows calibrated(ScoredRows heldOut) const override { return heldOut; }

    Predictions bounded(Predictions mean) const override { return mean.cwiseMax(lowestPrediction()); }

    Symbol writeBounded(Symbol mean) const override {
        return neverNegative_ ? mean.graph->clamp(mean, 0, std::numeric_limits<double>::max()) : mean;
    }

    double lowestPrediction() const override { return neverNegative_ ? 0 : -std::numeric_limits<double>::infinity(); }
    double neutralThreshold() const override { return 0.5; }
    std::span<const double> balancedShares() const override { return {}; }

    double decide(const Predictions& predictions, int row, double /*threshold*/) const override {
        return predictions(row, 0);
    }

    std::vector<std::string_view> metricKeys() const override { return {"rmse", "mae", "r2"}; }
    std::string_view errorMetricKey() const override { return "rmse"; }
    std::string_view curveMetricKey() const override { return "rmse"; }

    double rowLoss(const Predictions& predictions, int row, double actual, double /*leastProbability*/) const override {
        return std::pow(predictions(row, 0) - actual, 2);
    }

    double errorOf(double meanLoss) const override { return std::sqrt(meanLoss); }
    double unit() const override { return scale_; }

    void save(io::Json& target) const override {
        target["centre"] = centre_;
        target["scale"] = scale_;
        target["never_negative"] = neverNegative_;
    }

    std::shared_ptr<const Objective> loadedFrom(const io::Json& target) const override {
        const double centre = target.at("centre");
        const double scale = target.at("scale");
        io::require(std::isfinite(centre) && std::isfinite(scale) && scale > 0);
        return std::make_shared<SquaredError>(centre, scale, target.at("never_negative").get<bool>());
    }

private:
    double centre_;
    double scale_;
    bool neverNegative_;
};

} // namespace

std::shared_ptr<const Objective> squaredError(int classCount) {
    return classCount == 0 ? std::make_shared<SquaredError>(0, 1, false) : nullptr;
}

} // namespace tabscope
