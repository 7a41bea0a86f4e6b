#pragma once

#include "engine/explain/mask_store.h"
#include "engine/workflows/explain/segments.h"

#include <limits>
#include <memory>
#include <optional>

namespace tabscope {

struct ValueRange {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool contains(double value) const { return value >= low && value <= high; }
    bool operator==(const ValueRange&) const = default;
};

/// Rows that were picked elsewhere, such as those of a slice.
struct PickedRows {
    std::string name;
    Rows tableRows; ///< Rising.

    bool operator==(const PickedRows&) const = default;
};

struct RowFilter {
    std::optional<int> actualClass;
    std::optional<int> predictedClass;
    bool errorsOnly = false; ///< Wrong classes; for regression, the tenth of the rows with the largest errors.
    ValueRange output;       ///< Of ExplainData::output.
    std::optional<int> column;
    ValueRange numbers;         ///< For a number or date `column`.
    std::optional<int> level;   ///< For a category `column`; -1 is a gap.
    std::optional<int> segment; ///< Of the exploration's summary.
    std::optional<PickedRows> picked;

    bool operator==(const RowFilter&) const = default;
};

enum class SortKey { Similarity, Position, Actual, Predicted, Error, Output, Attention, Value };

struct RowSort {
    SortKey key = SortKey::Similarity;
    int column = 0; ///< For Attention and Value.
    bool reversed = false;
};

/// The rows that pass, in rising order. The filter's `segment` is left to `explore`.
Rows filterRows(const ExplainData& data, const RowFilter& filter, std::optional<int> chosenClass);

struct ExploreRequest {
    std::shared_ptr<const ExplainData> data;
    RowFilter filter;
    RowSort sort;
    int member = 0; ///< Whose steps are shown.
    std::optional<int> chosenClass;
    bool contributions = false; ///< Shows contributions in place of the steps.
    bool patient = false;       ///< Takes as many rows as fit in memory, however long they need.
};

/// The contributions of some rows, kept so that sorting them again costs nothing.
struct ContributionStore {
    Rows rows;
    std::optional<int> chosenClass;
    std::shared_ptr<RowMatrix> values;
};

/// Filtered and sorted rows with their masks: all that a mask explorer shows at one time.
struct Exploration {
    ExploreRequest request;
    Rows passing;         ///< All that pass the filter, rising.
    Rows rows;            ///< Those that are shown, in order. They are a random sample if there are too many.
    bool moreFit = false; ///< Whether a patient request would show more of them.

    /// These have `rows`, in their order.
    std::shared_ptr<const RowBands> aggregate;
    std::vector<std::shared_ptr<const RowBands>> steps;
    std::shared_ptr<const RowBands> contributions;

    Importance importance;
    Eigen::MatrixXd importanceByStep; ///< Of the chosen member, as StepStore gives it. Empty without attention.

    std::shared_ptr<const MaskSummary> summary; ///< Of all of the data, whatever the filter.

    std::shared_ptr<const MaskStore> maskStore;
    std::shared_ptr<const StepStore> stepStore;
    std::shared_ptr<const ContributionStore> contributionStore;

    const ExplainData& data() const { return *request.data; }
    int matching() const { return static_cast<int>(passing.size()); }
    /// Over some of `rows`.
    Importance importanceOf(RowSpan someRows) const { return maskStore->importance(maskStore->entriesOf(someRows)); }
};

/// Reuses the masks of the `previous` exploration where it can. That may be null.
Exploration explore(const ExploreRequest& request, const Exploration* previous, RunContext& context);

/// Places in the table, for a list to choose from. Without `search`, they are the rows that pass the filter, and for a
/// number or two classes the highest prediction comes first. With it, they are all rows of the table with such a name.
Rows listRows(const Exploration& exploration, std::string_view search);

} // namespace tabscope
