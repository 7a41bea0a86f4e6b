#pragma once

#include "engine/core/archive_fwd.h"
#include "engine/features/feature_graph.h"
#include "engine/features/fitted_column.h"
#include "engine/nn/inputs.h"
#include "engine/table/table.h"

#include <limits>

namespace tabscope {

struct FeatureKind;
struct TargetSignals;

/// A cell as the training table would have spelled it.
struct Respelling {
    std::string text; ///< Empty if the cell has lost digits, so that it could be one of several training values.
    /// How much better `text` fits the training values than the cell does. It is summed over the whole column.
    double evidence = std::numeric_limits<double>::infinity();
};

/// Turns the cells of one column into some fields of a model's Inputs. It is fitted on the training rows and saved with
/// the model, and it is immutable.
class FeatureStep {
public:
    explicit FeatureStep(FittedColumn column) : column_(std::move(column)) {}
    virtual ~FeatureStep() = default;

    const FittedColumn& column() const { return column_; }
    virtual const FeatureKind& kind() const = 0;

    /// `column` is the column's place among the model's inputs.
    virtual std::vector<Field> fields(int column) const = 0;
    /// Writes one cell into the step's fields, which start at `out[0]`.
    virtual Oddity apply(std::string_view text, const ValueFormat& format, std::span<Cell> out) const = 0;
    /// For a Number field, the distance from the centre in spreads. What the scaling cut off stays lost.
    virtual float unscaled(Cell cell) const { return cell.value; }
    /// Adds to `json` what the kind's `load` needs, beyond the name, type, format and counts that every column has.
    virtual void save(io::ArchiveWriter& blocks, io::Json& json) const = 0;
    /// What the user should know after fitting, such as that the column is of little use. Usually empty.
    virtual Message warning() const { return {}; }

    /// The columns that some of the step's fields depend on, beside its own. `apply` leaves those fields alone.
    virtual std::vector<std::string> partners() const { return {}; }
    /// Writes the fields for one of the `partners`, from the `partnerValue` of this column and of that one.
    virtual void applyWithPartner(int /*partner*/, double /*own*/, double /*other*/, std::span<Cell> /*out*/) const {}
    /// For a step that has or is a partner: the number that stands for a cell.
    virtual double partnerValue(std::string_view text, const ValueFormat& format) const {
        return sampleValue(text, format);
    }
    /// The `partnerValue` of the cell from which `apply` wrote `cells`.
    virtual double restoredValue(std::span<const Cell> /*cells*/) const {
        return std::numeric_limits<double>::quiet_NaN();
    }
    /// How this column's values less a partner's were distributed in the training rows. Null if that is not known.
    virtual const NumberStatistics* differenceStatistics(int /*partner*/) const { return nullptr; }
    /// For free text: how far one of its `Words` moves the fields. 0 for a word that the step did not learn.
    virtual double wordWeight(std::string_view /*word*/) const { return 0; }

    /// How to read `cells`: by training's rules, and with its decimal mark and date order unless they prove their own.
    ValueFormat formatFor(const Column& cells) const;
    /// Offers another spelling for a cell that is not written as in training, such as 1 for True.
    virtual std::optional<Respelling> respell(std::string_view text, const ValueFormat& format) const = 0;
    /// A column is respelled only if its cells' evidence adds up to more than this.
    virtual double evidenceNeeded() const { return 0; }
    /// The number that stands for a cell in a sample for `differences`. NaN for a gap.
    virtual double sampleValue(std::string_view text, const ValueFormat& format) const = 0;
    /// How a sorted sample of a new table's filled cells clearly differs from the training rows.
    virtual std::vector<Message> differences(std::span<const double> sample) const = 0;

    virtual GraphInput graphInput() const = 0;
    /// Turns the graph's input into rows x 1 doubles, which the kind's `writeGraph` receives.
    virtual Symbol writeInput(FeatureGraph& graph, Symbol input) const { return graph.convert(input, Element::Double); }
    /// Adds to an exported model's metadata what a caller needs to read cells as this step does.
    virtual void describeInput(io::Json& json) const = 0;

private:
    FittedColumn column_;
};

using SharedStep = std::shared_ptr<const FeatureStep>;

struct FittedStep {
    SharedStep saved;
    /// Encodes the training rows, which it may know in more detail than a file may hold. A step that reads the target
    /// has one for each fold of the TargetSignals, fitted without the targets of that fold.
    std::vector<SharedStep> forTraining = {saved};
};

/// What the steps may do beyond encoding each cell plainly.
struct FeatureChoices {
    bool boundsNumbers = false;
    bool scoresLevels = false;    ///< Target and frequency encodings, for categories with many levels.
    bool forecasts = false;       ///< New rows will be later than these, so a date's trend must be smooth.
    bool combinesColumns = false; ///< Whether a column's fields may depend on other columns too.
    std::shared_ptr<const TargetSignals> target; ///< Null without a target.
};

using ColumnPair = std::pair<const Column*, const Column*>;

/// All that a step may be fitted on.
struct Fitting {
    RowSpan rows;
    Scaling scaling = Scaling::Robust;
    FeatureChoices choices;
    std::vector<const Column*> dates; ///< The inputs that may be compared with each other, earliest first.
    std::vector<ColumnPair> pairs;    ///< The categories whose levels are scored together.
};

/// A step, and where its fields start in a row of Inputs.
struct PlacedStep {
    const FeatureStep* step = nullptr;
    std::int64_t firstField = 0;
};

/// One way to encode columns. To add one, write its file and list it in registry.cpp.
struct FeatureKind {
    std::string_view key; ///< Its name in model files.
    bool (*accepts)(const Column& column);
    /// Looks at the fitting's rows and at nothing else.
    FittedStep (*fit)(const Column& column, const Fitting& fitting);
    /// `column` has what every column has. Throws an Error if the stored statistics are inconsistent.
    SharedStep (*load)(FittedColumn column, Scaling scaling, io::ArchiveReader& blocks, const io::Json& json);
    /// Writes the fields of all steps of this kind at once, so that a wide table's graph stays small. `inputs` is
    /// steps x rows. A kind that cannot be exported throws a UsageError that names the column.
    void (*writeGraph)(FeatureGraph& graph, std::span<const PlacedStep> steps, Symbol inputs, GraphFields& fields);
};

/// A column is fitted by the first of these that accepts it.
std::span<const FeatureKind* const> featureKinds();
/// Throws an Error if there is none with this key.
const FeatureKind& featureKind(std::string_view key);

/// Whether `cells` can be read in several ways, and training does not say which is meant.
bool isFormatGuessed(const FittedColumn& fitted, const Column& cells);
/// Throws an Error about the column's stored statistics unless `sound`.
void requireSound(bool sound, const FittedColumn& column);

} // namespace tabscope
