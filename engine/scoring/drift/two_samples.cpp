#include "engine/scoring/drift/two_samples.h"

#include <unsupported/Eigen/SpecialFunctions>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace tabscope {
namespace {

/// Eigen's log-gamma function, unlike the standard one, writes no global variable.
double logChoose(double from, double chosen) {
    using Eigen::numext::lgamma;
    return lgamma(from + 1) - lgamma(chosen + 1) - lgamma(from - chosen + 1);
}

/// The chance that `drawn` of `total` rows include at least `hits` of the `marked` ones. `hits` is not below its mean.
double hypergeometricTail(double hits, double drawn, double marked, double total) {
    constexpr double negligible = 1e-12;
    double term = std::exp(logChoose(marked, hits) + logChoose(total - marked, drawn - hits) - logChoose(total, drawn));
    double tail = 0;
    while (term > negligible * tail) {
        tail += term;
        term *= (marked - hits) * (drawn - hits) / ((hits + 1) * (total - marked - drawn + hits + 1));
        ++hits;
    }
    return tail;
}

/// The bins of each group's rows.
std::vector<std::vector<int>> binsByGroup(std::span<const int> binOfRow, std::span<const double> groups) {
    std::vector<std::vector<int>> members;
    std::map<double, std::size_t> places;
    for (std::size_t row = 0; row < groups.size(); ++row) {
        const std::size_t next = members.size();
        const std::size_t place = std::isnan(groups[row]) ? next : places.try_emplace(groups[row], next).first->second;
        members.resize(std::max(next, place + 1));
        members[place].push_back(binOfRow[row]);
    }
    return members;
}

} // namespace

double fisherPValue(BinRows inside, BinRows all) {
    const double trainedRows = std::round(all.trained);
    const double newRows = std::round(all.now);
    const double trained = std::clamp(std::round(inside.trained), 0.0, trainedRows);
    const double now = std::clamp(std::round(inside.now), 0.0, newRows);
    const bool hasGrown = now * trainedRows > trained * newRows;
    const double tail = hasGrown ? hypergeometricTail(now, newRows, trained + now, trainedRows + newRows)
                                 : hypergeometricTail(trained, trainedRows, trained + now, trainedRows + newRows);
    return std::min(1.0, 2 * tail);
}

Homogeneity testHomogeneity(std::span<const BinRows> bins) {
    BinRows all;
    for (const BinRows& bin : bins) {
        all = {all.trained + bin.trained, all.now + bin.now};
    }
    if (all.trained <= 0 || all.now <= 0) {
        return {};
    }
    Homogeneity test{.degrees = -1};
    for (const BinRows& bin : bins) {
        if (const double rows = bin.trained + bin.now; rows > 0) {
            const double difference = bin.now / all.now - bin.trained / all.trained;
            test.statistic += all.trained * all.now * difference * difference / rows;
            ++test.degrees;
        }
    }
    test.pValue = test.degrees > 0 ? Eigen::numext::igammac(test.degrees / 2.0, test.statistic / 2) : 1;
    return test;
}

double shareEffect(double first, double second) {
    const auto angle = [](double share) { return 2 * std::asin(std::sqrt(std::clamp(share, 0.0, 1.0))); };
    return std::abs(angle(first) - angle(second));
}

double designEffect(std::span<const int> binOfRow, std::span<const double> groups) {
    const std::vector<std::vector<int>> members = binsByGroup(binOfRow, groups);
    const auto rows = static_cast<double>(groups.size());
    const auto groupCount = static_cast<double>(members.size());
    if (groupCount < 2) {
        return std::max(rows, 1.0);
    }
    std::map<int, double> shares;
    for (const int bin : binOfRow) {
        shares[bin] += 1 / rows;
    }
    double chanceOfSameBin = 0;
    for (const auto& [bin, share] : shares) {
        chanceOfSameBin += share * share;
    }
    // For each group, the sum over all bins of (count - size * share)², without visiting the bins that it lacks.
    double squares = 0;
    for (const std::vector<int>& bins : members) {
        const auto size = static_cast<double>(bins.size());
        std::map<int, double> counts;
        for (const int bin : bins) {
            ++counts[bin];
        }
        squares += size * size * chanceOfSameBin;
        for (const auto& [bin, count] : counts) {
            squares += count * (count - 2 * size * shares[bin]);
        }
    }
    // Rows that are all in one bin cannot show how alike a group is, so each group counts as one row.
    if (shares.size() < 2) {
        return rows / groupCount;
    }
    return std::max(1.0, squares / (rows * (1 - chanceOfSameBin)) * groupCount / (groupCount - 1));
}

} // namespace tabscope
