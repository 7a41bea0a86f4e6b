#pragma once

// TabScope as a library: TabNet and NODE for tables. This header is the whole of its public interface, and needs C++17.
//
// All text is UTF-8. Tables and models are cheap to copy, and threads may share their const functions. Work is spread
// over all cores. Words such as "node" or "log_loss" are those of tabscope-cli.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace tabscope::api {

/// A problem with the data, a file or an option. `what()` is an English sentence that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The corrections to turn off, such as "copies" or "leak:refund". A warning about a correction ends with its key.
using Undo = std::vector<std::string>;

/// Named columns of equal length.
class Table {
public:
    /// One with no columns yet.
    Table();
    /// Reads delimited text, gzip of it, or an xlsx workbook. The layout and the columns' types are detected.
    static Table read(const std::filesystem::path& path, const Undo& undo = {});

    // Each throws if the name is empty or taken, or if the other columns have another length.

    /// NaN and infinity are gaps.
    Table& addNumbers(const std::string& name, const std::vector<double>& numbers);
    /// An empty string is a gap. The column is a category even if its labels look like numbers.
    Table& addCategories(const std::string& name, const std::vector<std::string>& labels);
    /// Cells as a file would have them, such as dates. Their type is detected.
    Table& addCells(const std::string& name, const std::vector<std::string>& cells);

    std::size_t rows() const;
    std::vector<std::string> columns() const;
    /// What to check about how the cells were read. A clean table has none.
    std::vector<std::string> warnings() const;

private:
    friend class Model;
    struct Data;

    std::shared_ptr<const Data> data_;
};

/// Set its members by name: later versions may add some.
struct FitOptions {
    std::string model = "tabnet";    ///< Or "node".
    std::string preset = "balanced"; ///< Or "fast", "best", "paper" or, for TabNet, "readable".
    std::string task;                ///< "classification" or "regression"; if empty, the target's values decide.
    std::vector<std::string> ignore; ///< Columns to leave out.
    std::vector<std::string> use;    ///< Columns to use although they look like identifiers or free text.
    std::map<std::string, std::string> settings; ///< Changes to the preset, such as {"epochs", "50"}.
    std::uint64_t seed = 0;                      ///< The same seed gives the same model on the same kind of CPU.

    // Both are called on the thread that called `fit`, and may be empty. An exception from them ends the fit.

    /// Hears of rows and columns that are left out, and of columns that give the target away.
    std::function<void(const std::string& warning)> onWarning;
    /// Gets the share that is done, from 0 to 1. Returning false stops early, with the best model so far.
    std::function<bool(double done)> onProgress;

    /// Of two classes, the one to detect. If empty, it is the "yes" of a yes/no pair, or else the rarer one.
    std::string positive;
    /// For regression: "squared", "absolute", "log", "poisson" or "tweedie". If empty, validation decides.
    std::string loss;
    /// For NODE: as such a column rises, the prediction moves only "up", or only "down".
    std::map<std::string, std::string> monotone;
    /// Further columns to predict, which are then never inputs. See `Model::forTarget`.
    std::vector<std::string> alsoTargets;
    Undo undo;
};

/// Each list has an entry for each row of the table, or is empty if it belongs to the other task.
struct Predictions {
    std::vector<double> values;                     ///< For regression.
    std::vector<std::string> labels;                ///< For classification, at the model's threshold.
    std::vector<std::vector<double>> probabilities; ///< For classification, in the order of `Model::classes`.
};

/// The range that holds a row's actual value with a given probability.
struct Interval {
    double low = 0;
    double high = 0;
};

struct ColumnImportance {
    std::string column;
    double share = 0;
};

/// A trained ensemble with its preprocessing. It is immutable.
///
/// It finds its columns in a table by name and ignores the others. A missing column is an Error. Gaps, unreadable
/// cells and unseen levels are scored, and `check` counts them.
class Model {
public:
    /// Trains on every row that has a target. No test rows are held back: give those to `evaluate`.
    static Model fit(const Table& table, const std::string& target, const FitOptions& options = {});
    /// Files are those of the window and the command line.
    static Model load(const std::filesystem::path& path);

    // A file is written whole or not at all.
    void save(const std::filesystem::path& path) const;
    /// `withMask` adds TabNet's aggregate mask to the outputs.
    void exportOnnx(const std::filesystem::path& path, bool withMask = false) const;

    std::string target() const;
    /// That, then the further ones. All other functions but `save` and `exportOnnx` concern the first.
    std::vector<std::string> targets() const;
    /// The model of one of the targets, by itself.
    Model forTarget(const std::string& target) const;
    /// The loss that it was trained with. Empty for classification.
    std::string loss() const;
    std::vector<std::string> inputs() const;
    /// Sorted, but of two classes the positive one is second. Empty for regression.
    std::vector<std::string> classes() const;

    Predictions predict(const Table& table, const Undo& undo = {}) const;
    /// For regression: the interval around each of `Predictions::values`.
    std::vector<Interval> intervals(const std::vector<double>& values, double level = 0.9) const;
    /// A sentence for each kind of odd cell in each of the model's columns.
    std::vector<std::string> check(const Table& table) const;
    /// Scores against the table's target, by name: "accuracy", "log_loss", "rmse" … One that is undefined is left out.
    std::map<std::string, double> evaluate(const Table& table, const Undo& undo = {}) const;
    /// Each input's share of what the model looks at in these rows, largest first. The shares sum to 1.
    std::vector<ColumnImportance> importance(const Table& table) const;

private:
    struct Data;
    explicit Model(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

} // namespace tabscope::api
