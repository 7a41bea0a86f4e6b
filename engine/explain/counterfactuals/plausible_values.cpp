#include "engine/explain/counterfactuals/plausible_values.h"

#include "engine/core/number_text.h"
#include "engine/explain/rules.h"
#include "engine/table/values/dates.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// A model's first and last knots are real values only if several rows share them. Otherwise they lie beyond the range.
std::span<const double> knotsInRange(const FittedColumn& column) {
    const NumberStatistics& numbers = column.numbers;
    std::span<const double> knots = numbers.points;
    if (knots.empty() || numbers.exact) {
        return knots;
    }
    // A knot's share counts half of the rows at it.
    const auto isShared = [&](double outerShare) {
        return std::round(2 * outerShare * column.filledRows()) >= fewestRowsSharing;
    };
    if (!isShared(numbers.shares.front())) {
        knots = knots.subspan(1);
    }
    if (!knots.empty() && !isShared(1.0 - numbers.shares.back())) {
        knots = knots.first(knots.size() - 1);
    }
    return knots;
}

double roundedLikeTraining(double value, const FittedColumn& column) {
    constexpr double day = 86400;
    if (column.type == ColumnType::Date) {
        return column.midnightShare > 0.5 ? std::round(value / day) * day : std::round(value);
    }
    const double scale = std::pow(10.0, column.numbers.decimals);
    return column.numbers.decimals >= 0 ? std::round(value * scale) / scale : value;
}

std::vector<double> plausibleNumbers(const FittedColumn& column) {
    std::vector<double> numbers;
    for (const double knot : knotsInRange(column)) {
        numbers.push_back(roundedLikeTraining(knot, column));
    }
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    // Where the knots are only some of very many values, a rounder one nearby is as plausible, and easier to read.
    const bool isContinuous = column.numbers.distinct > 2 * std::ssize(column.numbers.points);
    if (isContinuous && column.type == ColumnType::Number && numbers.size() > 2) {
        for (std::size_t place = numbers.size() - 2; place > 0; --place) {
            numbers[place] = roundestBetween(numbers[place - 1], numbers[place]);
        }
    }
    return numbers;
}

std::string numberAsCell(double number, const FittedColumn& column, const ValueFormat& format) {
    if (column.type == ColumnType::Date) {
        return formatDate(number);
    }
    const bool isWhole = number == std::floor(number) && std::abs(number) < 1e15;
    std::string text = isWhole ? fixedText(number, 0) : exactText(number);
    if (column.percentShare > 0.5) {
        constexpr double finest = 1e10; // Multiplying by 100 leaves noise in the last digits.
        text = exactText(std::round(100 * number * finest) / finest) + '%';
    }
    if (format.decimal == DecimalMark::Comma) {
        std::ranges::replace(text, '.', ',');
    }
    return text;
}

double shareBelow(const NumberStatistics& numbers, double value) {
    const auto above = std::ranges::upper_bound(numbers.points, value) - numbers.points.begin();
    if (above == 0 || above == std::ssize(numbers.points)) {
        return above == 0 ? numbers.shares.front() : numbers.shares.back();
    }
    const double along = (value - numbers.points[above - 1]) / (numbers.points[above] - numbers.points[above - 1]);
    return std::lerp(double{numbers.shares[above - 1]}, double{numbers.shares[above]}, along);
}

} // namespace

PlausibleValues::PlausibleValues(SharedStep step, const ValueFormat& format) : step_(std::move(step)), format_(format) {
    constexpr std::size_t mostLevels = 256;
    const FittedColumn& column = step_->column();
    if (column.type == ColumnType::Category) {
        texts_ = column.levels;
        texts_.resize(std::min(texts_.size(), mostLevels));
    } else {
        for (const double number : plausibleNumbers(column)) {
            texts_.push_back(numberAsCell(number, column, format));
        }
    }
    std::erase_if(texts_, [&](const std::string& text) { return std::isnan(step_->sampleValue(text, format)); });
    for (const std::string& text : texts_) {
        values_.push_back(step_->sampleValue(text, format));
    }
}

std::vector<double> PlausibleValues::distancesFrom(std::string_view cell) const {
    constexpr double anotherLevel = 0.5;
    constexpr double tieBreak = 1e-6; // Prefers the commoner of two levels, and keeps every change above 0.
    const FittedColumn& column = step_->column();
    const double own = step_->sampleValue(cell, format_);
    std::vector<double> distances(values_.size());
    for (std::size_t place = 0; place < values_.size(); ++place) {
        if (values_[place] == own) {
            continue;
        }
        if (column.type == ColumnType::Category) {
            distances[place] = anotherLevel + tieBreak * static_cast<double>(place);
            continue;
        }
        const double share = shareBelow(column.numbers, values_[place]);
        distances[place] = std::isnan(own) ? anotherLevel + std::abs(share - 0.5)
                                           : tieBreak + std::abs(share - shareBelow(column.numbers, own));
    }
    return distances;
}

} // namespace tabscope
