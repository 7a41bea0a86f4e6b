#include "engine/workflows/evaluate/fair_rows.h"

#include "engine/core/number_text.h"
#include "engine/table/checks/missing_codes.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace tabscope {
namespace {

Rows rowsExcept(RowSpan rows, RowSpan leftOut) {
    Rows kept;
    std::ranges::set_difference(rows, leftOut, std::back_inserter(kept));
    return kept;
}

Check overlapCheck(const SeenRows& seen) {
    constexpr const char* key = "overlap";
    if (seen.isExact) {
        return {Message::tr("The model learned from %1 of the rows to be scored.").with(seen.places.size()),
                Message::tr("Such rows would flatter it, so they are left out of the scores."), key};
    }
    return {Message::tr("The model learned from many of the rows to be scored, which would flatter it."),
            Message::tr("The %1 rows that may be among them are left out of the scores.").with(seen.places.size()),
            key};
}

/// For a model that cannot tell its training rows one by one.
bool holdsManyTrainingRows(const Provenance& origin, std::span<const std::uint64_t> hashes) {
    constexpr double standardErrors = 4;
    constexpr double leastShare = 0.1;
    // A new row equals a known one as often as a training row does, and each repeat among those involves two rows.
    const double chance = 2 * (1 - origin.sketch.rows / std::max(1.0, 1.0 * origin.trainingRows));
    const auto distinct = static_cast<double>(std::set(hashes.begin(), hashes.end()).size());
    const RowSketch::Overlap overlap = origin.sketch.overlapWith({hashes.begin(), hashes.end()});
    return overlap.rows > chance * distinct + standardErrors * overlap.standardError &&
           overlap.rows > leastShare * static_cast<double>(hashes.size());
}

Rows suspectedRows(const Provenance& origin, std::span<const std::uint64_t> marks) {
    if (!origin.trainedRows.words.empty()) {
        return origin.trainedRows.suspectsAmong(marks);
    }
    return holdsManyTrainingRows(origin, marks) ? allRows(static_cast<int>(marks.size())) : Rows();
}

Message noFairRows(const SeenRows& seen) {
    return seen.isExact ? Message::tr("The model learned from all the rows to be scored, so the scores flatter it. "
                                      "Score it on other rows.")
                        : Message::tr("The model learned from many of the rows to be scored, and cannot tell which, so "
                                      "the scores flatter it. Score it on other rows.");
}

} // namespace

Rows rowsWithMissingCodes(const std::string& target, std::span<const double> values, Corrections& corrections) {
    Rows coded;
    for (const double code : findMissingCodes(values)) {
        Rows own = allRows(static_cast<int>(values.size()));
        std::erase_if(own, [&](int row) { return values[row] != code; });
        const Message seen =
            counted(own.size(), Message::tr("In %1 row, the target “%2” is %3, which looks like a code for “unknown”."),
                    Message::tr("In %1 rows, the target “%2” is %3, which looks like a code for “unknown”."));
        const std::string text = code == std::floor(code) ? fixedText(code, 0) : exactText(code);
        if (corrections.accept({seen.with(target, text), Message::tr("Such rows are left out."), "code:" + text})) {
            coded.insert(coded.end(), own.begin(), own.end());
        }
    }
    std::ranges::sort(coded);
    return coded;
}

std::uint64_t markOf(const Provenance& origin, std::span<const Cell> row, double actual) {
    return origin.trainedRows.words.empty() ? rowHash(row) : origin.trainedRows.mark(row, actual);
}

SeenRows findSeenRows(const Provenance& origin, const ScoredRows& truth, std::span<const std::uint64_t> marks,
                      const std::string& fingerprint) {
    if (fingerprint != origin.fingerprint) {
        return {suspectedRows(origin, marks), false};
    }
    Rows places = allRows(truth.size());
    std::erase_if(places, [&](int place) { return std::ranges::binary_search(origin.testRows, truth.rows[place]); });
    if (std::ssize(places) <= origin.trainingRows) {
        return {std::move(places)};
    }
    // A filter kept some of these rows out of training, and the model does not record which.
    if (const Rows suspects = origin.trainedRows.suspectsAmong(marks); !suspects.empty()) {
        std::erase_if(places, [&](int place) { return !std::ranges::binary_search(suspects, place); });
    }
    return {std::move(places), false};
}

FairRows fairRows(const TargetCoding& target, const ScoredRows& truth, const SeenRows& seen, Corrections& corrections) {
    // A class's number is no code, and a label that is one is not among the model's classes.
    const Rows coded = target.classes.empty() ? rowsWithMissingCodes(target.name, truth.actual, corrections) : Rows();
    Rows usable = rowsExcept(allRows(truth.size()), coded);
    Rows unseen = rowsExcept(usable, seen.places);
    if (unseen.size() == usable.size()) {
        return {std::move(usable)};
    }
    if (unseen.empty()) {
        corrections.accept({noFairRows(seen)});
        return {std::move(usable), true};
    }
    if (!corrections.accept(overlapCheck(seen))) {
        return {std::move(usable), true};
    }
    return {std::move(unseen)};
}

} // namespace tabscope
