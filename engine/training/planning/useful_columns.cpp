#include "engine/training/planning/useful_columns.h"

#include "engine/objectives/objective.h"

#include <algorithm>
#include <cmath>

namespace tabscope {
namespace {

/// A column that is worth this share of its cost on average may still be worth all of it for some rows.
constexpr double leastShareOfCost = 0.3;
/// A column with an expected gain of this share of the loss is kept even if its measured gain is noisy.
constexpr double strongShareOfLoss = 0.02;

/// Reading the whole row costs `readCost` of the error, and each column bears an equal part.
double lossWorthOneColumn(const Scouts& scouts, double readCost, double loss) {
    const Objective& objective = scouts.objective();
    const double lossPerError = 1 / std::log2(objective.errorOf(2) / objective.errorOf(1));
    return readCost * lossPerError * loss / scouts.schema().columns;
}

/// The mean gain less its standard error, so that chance seldom makes a column look useful.
double cautiousGain(const Vector& gains, int distinctRows) {
    const double mean = gains.mean();
    const double variance = (gains.array() - static_cast<float>(mean)).square().mean();
    return mean - std::sqrt(variance / distinctRows);
}

/// Columns that say the same each look useless beside the other, so only a few go before the gains are measured again.
std::size_t mostDroppedAtOnce(std::size_t columns) {
    if (columns > 100) {
        return columns / 3;
    }
    return std::max<std::size_t>(1, columns > 40 ? columns / 5 : columns / 8);
}

} // namespace

UsefulColumns findUsefulColumns(const Scouts& scouts, double readCost) {
    const Rows entries = allRows(scouts.entries());
    UsefulColumns useful{allRows(scouts.schema().columns), std::vector<float>(scouts.schema().columns)};
    ColumnGains gains = scouts.gains(entries, useful.columns);
    useful.lossWithAll = gains.loss;
    useful.columnCost = lossWorthOneColumn(scouts, readCost, gains.loss);

    while (true) {
        std::vector<std::pair<double, int>> weak;
        for (int place = 0; place < std::ssize(useful.columns); ++place) {
            const double cautious = cautiousGain(gains.measured.col(place), scouts.distinctRows());
            const double measured = gains.measured.col(place).mean();
            const double expected = gains.expected.col(place).mean();
            const int column = useful.columns[place];
            useful.confirmedShare[column] = expected > 0 ? std::clamp(measured / expected, 0.0, 1.0) : 0;
            const bool isStrong = measured > 0 && expected > strongShareOfLoss * gains.loss;
            if (cautious < leastShareOfCost * useful.columnCost && !isStrong) {
                weak.emplace_back(measured + expected, column);
            }
        }
        if (weak.empty() || useful.columns.size() == 1) {
            break;
        }
        std::ranges::sort(weak);
        weak.resize(std::min(weak.size(), mostDroppedAtOnce(useful.columns.size())));
        for (const auto& [strength, column] : weak) {
            std::erase(useful.columns, column);
        }
        gains = scouts.gains(entries, useful.columns);
    }

    useful.gains = std::move(gains);
    return useful;
}

} // namespace tabscope
