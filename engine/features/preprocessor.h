#pragma once

#include "engine/features/feature_step.h"

#include <span>

namespace tabscope {

/// The choices of the option `scaling`: "robust", "standard" or "quantile".
Scaling scalingNamed(std::string_view name);

/// Where a column's fields lie in a row of Inputs.
struct FieldRange {
    int first = 0;
    int count = 0;
};

class Options;
struct FittedInputs;

/// What a model's options ask of the steps.
FeatureChoices featureChoices(const Options& options);

/// Turns cells into the Inputs of a model, with one FeatureStep for each column. Immutable, cheap to copy and safe to
/// share between threads.
class Preprocessor {
public:
    Preprocessor() = default;
    Preprocessor(std::vector<SharedStep> steps, Scaling scaling);
    /// Looks at `rows` of the table's `columns`, and at nothing else.
    static Preprocessor fit(const Table& table, std::span<const int> columns, RowSpan rows,
                            Scaling scaling = Scaling::Robust, const FeatureChoices& choices = {});
    /// Also encodes those rows for training. They get their exact ranks, which the saved summaries only approximate,
    /// and no row's encoding depends on its own target.
    static FittedInputs fitTransform(const Table& table, std::span<const int> columns, RowSpan rows, Scaling scaling,
                                     const FeatureChoices& choices = {});

    const std::vector<FittedColumn>& columns() const { return *columns_; }
    const std::vector<SharedStep>& steps() const { return steps_; }
    std::vector<std::string> names() const;
    Scaling scaling() const { return scaling_; }
    const InputSchema& schema() const { return schema_; }
    FieldRange fields(int column) const { return ranges_[column]; }
    /// The columns that the schema marks as monotone.
    MonotoneColumns monotone() const;
    /// Throws an Error unless each of them is an input whose fields keep the order of its numbers.
    [[nodiscard]] Preprocessor withMonotone(const MonotoneColumns& monotone) const;
    /// Names the columns that the model can hardly use.
    std::vector<Message> warnings() const;

    /// Finds the columns by name and reads them with the fitted types, whatever types the table gave them.
    Inputs transform(const Table& table, RowSpan rows) const;
    Inputs transform(const Table& table) const;
    /// `rows` of `inputs`, with the bend of the scaling undone: each value is linear in its number.
    Inputs unscaled(const Inputs& inputs, RowSpan rows) const;

    /// Overwrites one column's cells in a whole `row` of Inputs, from text as a user would type it. That includes
    /// the fields that other columns share with it, such as their distances from a date.
    Oddity encodeText(int column, std::string_view text, std::span<Cell> row) const;
    bool pairsLevels() const;
    /// `rows` of `inputs`, whose columns may come from different rows, with the scores that their pairs of levels have.
    Inputs withPairsRescored(const Inputs& inputs, RowSpan rows) const;
    /// What is odd about each cell of `cells`, taken as the model's `column`.
    std::vector<Oddity> oddities(int column, const Column& cells) const;

private:
    /// Some fields of `column` depend on `other`, which is the step's partner number `partner`.
    struct Partnership {
        int column = 0;
        int other = 0;
        int partner = 0;
    };

    void findPartnerships();
    bool isPairOfLevels(const Partnership& partnership) const {
        return columns()[partnership.column].type == ColumnType::Category;
    }
    std::span<Cell> cellsOf(int column, std::span<Cell> row) const { return row.subspan(ranges_[column].first); }

    std::shared_ptr<const std::vector<FittedColumn>> columns_ = std::make_shared<std::vector<FittedColumn>>();
    std::vector<SharedStep> steps_;
    std::vector<FieldRange> ranges_;
    std::vector<Partnership> partnerships_;
    InputSchema schema_;
    Scaling scaling_ = Scaling::Robust;
};

struct FittedInputs {
    Preprocessor preprocessor;
    Inputs inputs;
};

} // namespace tabscope
