#include "engine/workflows/monitor/new_rows.h"

#include "engine/table/checks/copies.h"
#include "engine/table/fingerprint.h"
#include "engine/workflows/monitor/model_columns.h"

#include <algorithm>
#include <bit>

namespace tabscope {
namespace {

TestSet withTrainedRows(const TrainedModel& model, const Table& table, EvaluateSettings settings) {
    settings.undone.insert(overlapUndoKey);
    return fairTestSet(model, table, settings);
}

/// The places in `test` of the model's training rows, given that the table's first `oldRows` rows are its own table.
Rows placesOfTrainingRows(const Provenance& origin, const TestSet& test, int oldRows) {
    Rows places = allRows(test.truth.size());
    std::erase_if(places, [&](int place) {
        const int row = test.truth.rows[place];
        return row >= oldRows || std::ranges::binary_search(origin.testRows, row);
    });
    return places;
}

/// The places in `test` of the copies of rows that the model learned from.
Rows copiesOfTrainingRows(const Contender& contender, const TestSet& test) {
    const TestSet old = withTrainedRows(contender.model, contender.trainingTable, {});
    const Rows trained = placesOfTrainingRows(contender.model.parts().provenance, old, contender.trainingTable.rows());
    const int firstNew = static_cast<int>(trained.size());
    const auto cell = [&](int row, int field) {
        return std::bit_cast<std::uint64_t>(row < firstNew ? old.inputs.row(trained[row])[field]
                                                           : test.inputs.row(row - firstNew)[field]);
    };
    Rows places = findOverlap({firstNew + test.inputs.rows(), test.inputs.fields(), cell}, firstNew);
    for (int& place : places) {
        place -= firstNew;
    }
    return places;
}

} // namespace

TestSet rowsNewTo(const Contender& contender, const Table& table, const EvaluateSettings& settings) {
    const TrainedModel& model = contender.model;
    const Provenance& origin = model.parts().provenance;
    if (fingerprint(table) == origin.fingerprint) {
        const std::optional<ScoredRows>& heldOut = contender.heldOut;
        return heldOut ? TestSet{.truth = *heldOut, .groups = splitGroupsOf(model, table, heldOut->rows)}
                       : fairTestSet(model, table, settings);
    }
    const int oldRows = origin.trainingRows + static_cast<int>(origin.testRows.size());
    const bool hasGrown = oldRows < table.rows() && fingerprint(table.select(allRows(oldRows))) == origin.fingerprint;
    if (!hasGrown && contender.trainingTable.columnCount() == 0) {
        return fairTestSet(model, table, settings);
    }
    TestSet test = withTrainedRows(model, table, settings);
    const SeenRows seen{hasGrown ? placesOfTrainingRows(origin, test, oldRows) : copiesOfTrainingRows(contender, test)};
    return withFairRows(std::move(test), model.target(), seen, settings.undone);
}

} // namespace tabscope
