#include "engine/training/planning/scouts.h"

#include "engine/core/parallel.h"
#include "engine/core/pieces.h"
#include "engine/objectives/objective.h"

#include <algorithm>
#include <set>

namespace tabscope {
namespace {

/// Planning predicts each entry several times for every column, so a wide table gets fewer.
int affordableEntries(int columns) {
    return std::clamp(250'000 / columns, 1000, 12'000);
}

} // namespace

Scouts::Scouts(std::span<const Scout> scouts, const InputSchema& schema, const Inputs& inputs, const Targets& targets,
               const RunContext& context)
    : scouts_(scouts), schema_(schema), inputs_(inputs), targets_(targets), context_(context) {
    const int scoutCount = static_cast<int>(scouts.size());
    for (int scout = 0; scout < scoutCount; ++scout) {
        const Rows& heldOut = scouts[scout].heldOut;
        const int available = static_cast<int>(heldOut.size());
        const int taken = std::min(available, divideRoundingUp(affordableEntries(schema.columns), scoutCount));
        for (int at = 0; at < taken; ++at) {
            rowOfEntry_.push_back(heldOut[evenPiece(available, taken, at).first]);
            scoutOfEntry_.push_back(scout);
        }
    }
    distinctRows_ = static_cast<int>(std::set(rowOfEntry_.begin(), rowOfEntry_.end()).size());
}

Matrix Scouts::outputs(RowSpan entries, std::span<const int> columns) const {
    std::vector<bool> visible(schema_.columns);
    for (const int column : columns) {
        visible[column] = true;
    }
    Matrix all(entries.size(), objective().outputs());
    for (std::size_t first = 0; first < entries.size();) {
        const int scout = scoutOfEntry_[entries[first]];
        Rows rows;
        while (first + rows.size() < entries.size() && scoutOfEntry_[entries[first + rows.size()]] == scout) {
            rows.push_back(rowOfEntry_[entries[first + rows.size()]]);
        }
        all.middleRows(first, rows.size()) = scouts_[scout].predictor->outputsFrom(inputs_, rows, visible);
        first += rows.size();
    }
    return all;
}

Vector Scouts::losses(RowSpan entries, const Matrix& outputs) const {
    Vector result(entries.size());
    for (int at = 0; at < result.size(); ++at) {
        const int row = rowOfEntry_[entries[at]];
        const double value = objective().ensembleValue(outputs, at, targets_.values[row]);
        result[at] = targets_.weight(row) * static_cast<float>(objective().lossOfEnsembleValue(value));
    }
    return result;
}

/// The mean growth of the loss, if the better informed prediction were right.
Vector Scouts::divergences(RowSpan entries, const Matrix& informed, const Matrix& lessInformed) const {
    const Objective& goal = objective();
    const auto lossAt = [&](const Matrix& outputs, int at, float target) {
        return goal.lossOfEnsembleValue(goal.ensembleValue(outputs, at, target));
    };
    const bool hasClasses = goal.classCount() > 0;
    const Predictions chances = hasClasses ? goal.decode(informed) : Predictions();
    const Predictions otherChances = hasClasses ? goal.decode(lessInformed) : Predictions();
    Vector result(entries.size());
    for (int at = 0; at < result.size(); ++at) {
        double growth = hasClasses ? 0 : lossAt(lessInformed, at, informed(at, 0));
        for (int label = 0; label < goal.classCount(); ++label) {
            const double chance = chances(at, label);
            growth += chance * (goal.lossOfEnsembleValue(otherChances(at, label)) - goal.lossOfEnsembleValue(chance));
        }
        result[at] = targets_.weight(rowOfEntry_[entries[at]]) * static_cast<float>(std::max(growth, 0.0));
    }
    return result;
}

ColumnGains Scouts::gains(RowSpan entries, std::span<const int> columns) const {
    const Matrix informed = outputs(entries, columns);
    const Vector informedLosses = losses(entries, informed);
    ColumnGains gains{informedLosses.cast<double>().mean(), Matrix(entries.size(), columns.size()),
                      Matrix(entries.size(), columns.size())};
    parallelFor(static_cast<int>(columns.size()), [&](int place) {
        context_.throwIfCancelled();
        std::vector<int> others(columns.begin(), columns.end());
        others.erase(others.begin() + place);
        const Matrix lessInformed = outputs(entries, others);
        gains.measured.col(place) = losses(entries, lessInformed) - informedLosses;
        gains.expected.col(place) = divergences(entries, informed, lessInformed);
    });
    return gains;
}

} // namespace tabscope
