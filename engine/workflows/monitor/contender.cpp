#include "engine/workflows/monitor/contender.h"

#include "engine/features/matching.h"
#include "engine/table/fingerprint.h"

#include <algorithm>
#include <limits>

namespace tabscope {

void requireComparable(std::span<const Contender> contenders) {
    if (contenders.size() < 2) {
        throw UsageError(Message::tr("A comparison needs at least two models."));
    }
    const Contender& first = contenders.front();
    const TargetCoding& target = first.model.target();
    for (const Contender& other : contenders) {
        const TargetCoding& otherTarget = other.model.target();
        if (matchName({&otherTarget.name, 1}, target.name).empty()) {
            throw UsageError(
                Message::tr("“%1” predicts “%2” and “%3” predicts “%4”, so they cannot be compared. Choose "
                            "models of the same target.")
                    .with(first.name, target.name, other.name, otherTarget.name));
        }
        if (otherTarget.task() != target.task()) {
            throw UsageError(Message::tr("One of “%1” and “%2” predicts a class and the other a number, so they cannot "
                                         "be compared. Train both for the same task.")
                                 .with(first.name, other.name));
        }
    }
}

void attachTrainingTable(std::span<Contender> contenders, const Table& table, const std::string& tableName) {
    const std::string tableFingerprint = fingerprint(table);
    bool isAttached = false;
    for (Contender& contender : contenders) {
        if (contender.model.parts().provenance.fingerprint == tableFingerprint) {
            contender.trainingTable = table;
            isAttached = true;
        }
    }
    if (!isAttached) {
        throw Error(Message::tr("None of the models was trained on “%1”, or it has changed since. Give the file as it "
                                "was then, or leave it out.")
                        .with(tableName));
    }
}

int bestOnValidation(std::span<const TrainedModel> models) {
    const Metric metric = errorMetric(*models.front().target().objective);
    const auto errorOf = [&](const TrainedModel& model) {
        return findScore(model.validation().scores, metric).value_or(std::numeric_limits<double>::infinity());
    };
    return static_cast<int>(std::ranges::min_element(models, {}, errorOf) - models.begin());
}

} // namespace tabscope
