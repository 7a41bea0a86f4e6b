#include <tabscope/tabscope.h>

#include "engine/explain/importance.h"
#include "engine/formats/read_table.h"
#include "engine/onnx/onnx_export.h"
#include "engine/store/model_file.h"
#include "engine/table/cells.h"
#include "engine/table/limits.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"
#include "engine/workflows/explain/explain.h"
#include "engine/workflows/predict/prediction_interval.h"
#include "engine/workflows/prepare/replay.h"
#include "engine/workflows/train/train.h"

#include <cmath>

namespace tabscope::api {
namespace {

/// The engine's errors leave as the one type that callers know.
template <class Work>
auto guarded(const Work& work) {
    try {
        return work();
    } catch (const tabscope::Error& error) {
        throw Error(error.what());
    }
}

std::vector<std::string> texts(const std::vector<Check>& checks, const std::vector<Message>& warnings) {
    std::vector<std::string> result;
    for (const Check& check : checks) {
        const bool canBeUndone = !check.undoKey.empty();
        result.push_back(check.sentences().text() + (canBeUndone ? " (Undo key: " + check.undoKey + ')' : ""));
    }
    std::ranges::transform(warnings, std::back_inserter(result), &Message::text);
    return result;
}

Undone undoneBy(const Undo& undo) {
    return {undo.begin(), undo.end()};
}

template <class Enum, std::size_t Count>
Enum named(const Names<Enum, Count>& names, const std::string& word, const char* option) {
    if (const std::optional<Enum> found = names.find(word)) {
        return *found;
    }
    std::string list;
    for (const std::string_view each : names.words) {
        list.append(list.empty() ? "" : ", ").append(each);
    }
    throw UsageError(Message::tr("%1 must be one of %2, not “%3”.").with(option, list, word));
}

LoadedTable withColumn(LoadedTable loaded, const std::string& name, const std::vector<std::string>& texts,
                       const ColumnSettings& settings) {
    const tabscope::Table& table = loaded.table;
    if (name.empty() || table.find(name)) {
        throw UsageError(Message::tr("The column name “%1” is empty or already in use.").with(name));
    }
    if (table.columnCount() > 0 && std::ssize(texts) != table.rows()) {
        throw UsageError(
            Message::tr("The column “%1” has %2 rows, but the table has %3.").with(name, texts.size(), table.rows()));
    }
    const auto isHuge = [](const std::string& text) { return text.size() > limits::cellBytes; };
    if (std::ssize(texts) > limits::rows || std::ranges::any_of(texts, isHuge)) {
        throw UsageError(Message::tr("The column “%1” has more than %2 rows, or a cell of more than %3 bytes.")
                             .with(name, limits::rows, limits::cellBytes));
    }
    auto cells = std::make_shared<Cells>();
    for (const std::string& text : texts) {
        cells->push(trimmed(text));
    }
    std::vector<Column> columns = table.columns();
    columns.emplace_back(name, std::move(cells), settings);
    loaded.table = tabscope::Table(std::move(columns));
    return loaded;
}

TrainSettings trainSettings(const std::string& target, const FitOptions& options) {
    TrainSettings settings{.target = target,
                           .split = {.testShare = 0},
                           .model = options.model,
                           .preset = modelKind(options.model).preset(options.preset).key,
                           .seed = options.seed,
                           .positive = options.positive,
                           .alsoTargets = options.alsoTargets,
                           .undone = undoneBy(options.undo)};
    if (!options.loss.empty()) {
        settings.loss = named(lossKeys, options.loss, "loss");
    }
    if (!options.task.empty()) {
        settings.task = named(taskKeys, options.task, "task");
    }
    for (const auto& [column, direction] : options.monotone) {
        settings.monotone[column] = named(directionKeys, direction, "monotone");
    }
    for (const std::string& column : options.use) {
        settings.roles[column] = Role::Input;
    }
    for (const std::string& column : options.ignore) {
        settings.roles[column] = Role::Ignored;
    }
    const ModelKind& kind = modelKind(options.model);
    for (const auto& [key, value] : options.settings) {
        settings.changes.set(key, findOption(kind.options, key).parse(value));
    }
    return settings;
}

void append(const TrainedModel& model, const tabscope::Predictions& scored, Predictions& result) {
    for (int row = 0; row < scored.rows(); ++row) {
        if (model.target().task() == Task::Regression) {
            result.values.push_back(scored(row, 0));
        } else {
            result.labels.push_back(model.target().predictedLabel(scored, row, model.threshold()));
            result.probabilities.emplace_back(scored.row(row).begin(), scored.row(row).end());
        }
    }
}

} // namespace

struct Table::Data : LoadedTable {};

Table::Table() : data_(std::make_shared<Data>()) {}

Table Table::read(const std::filesystem::path& path, const Undo& undo) {
    const ReadSettings settings{.undone = undoneBy(undo)};
    Table table;
    table.data_ = std::make_shared<Data>(Data{guarded([&] { return readTable(TableSource::file(path), settings); })});
    return table;
}

Table& Table::addNumbers(const std::string& name, const std::vector<double>& numbers) {
    std::vector<std::string> cells(numbers.size());
    std::ranges::transform(numbers, cells.begin(),
                           [](double number) { return std::isfinite(number) ? formatNumber(number) : ""; });
    const ColumnSettings settings{.type = ColumnType::Number, .format = {DecimalMark::Point}};
    data_ = std::make_shared<Data>(Data{guarded([&] { return withColumn(*data_, name, cells, settings); })});
    return *this;
}

Table& Table::addCategories(const std::string& name, const std::vector<std::string>& labels) {
    const ColumnSettings settings{.type = ColumnType::Category};
    data_ = std::make_shared<Data>(Data{guarded([&] { return withColumn(*data_, name, labels, settings); })});
    return *this;
}

Table& Table::addCells(const std::string& name, const std::vector<std::string>& cells) {
    data_ = std::make_shared<Data>(Data{guarded([&] { return withColumn(*data_, name, cells, {}); })});
    return *this;
}

std::size_t Table::rows() const {
    return data_->table.rows();
}

std::vector<std::string> Table::columns() const {
    return data_->table.names();
}

std::vector<std::string> Table::warnings() const {
    return texts(data_->checks(), data_->warnings());
}

struct Model::Data : TrainedModel {};

Model::Model(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Model Model::fit(const Table& table, const std::string& target, const FitOptions& options) {
    RunContext context;
    TrainObserver observer;
    if (options.onWarning) {
        observer.onStart = [&](const TrainStart& start) {
            std::ranges::for_each(texts(start.checks, start.warnings), std::cref(options.onWarning));
        };
        observer.onWarning = [&](const Message& warning) { options.onWarning(warning.text()); };
    }
    observer.onProgress = [&](const TrainingSnapshot& snapshot) {
        if (options.onProgress && !options.onProgress(snapshot.fraction)) {
            context.stop();
        }
    };
    return guarded([&] {
        const TrainRequest request{table.data_->table, trainSettings(target, options)};
        return Model(std::make_shared<Data>(Data{train(request, context, observer).model}));
    });
}

Model Model::load(const std::filesystem::path& path) {
    return guarded([&] { return Model(std::make_shared<Data>(Data{loadModel(path)})); });
}

void Model::save(const std::filesystem::path& path) const {
    guarded([&] { saveModel(*data_, path); });
}

void Model::exportOnnx(const std::filesystem::path& path, bool withMask) const {
    guarded([&] { tabscope::exportOnnx(*data_, path, {.mask = withMask}); });
}

std::string Model::target() const {
    return data_->target().name;
}

std::vector<std::string> Model::targets() const {
    std::vector<std::string> names{target()};
    for (const TrainedModel& other : data_->otherTargets()) {
        names.push_back(other.target().name);
    }
    return names;
}

Model Model::forTarget(const std::string& target) const {
    return guarded([&] { return Model(std::make_shared<Data>(Data{data_->forTarget(target)})); });
}

std::string Model::loss() const {
    const std::optional<RegressionLoss> loss = data_->target().objective->regressionLoss();
    return loss ? lossKeys[*loss] : "";
}

std::vector<std::string> Model::inputs() const {
    return data_->preprocessor().names();
}

std::vector<std::string> Model::classes() const {
    return data_->target().classes;
}

Predictions Model::predict(const Table& table, const Undo& undo) const {
    return guarded([&] {
        constexpr std::size_t blockRows = 16'384;
        const Preprocessor& preprocessor = data_->preprocessor();
        TableMatch match;
        const tabscope::Table matched = matchToModel(*data_, table.data_->table, {}, match, undoneBy(undo));
        const Rows rows = allRows(matched.rows());
        Predictions result;
        for (std::size_t first = 0; first < rows.size(); first += blockRows) {
            const RowSpan block = RowSpan(rows).subspan(first, std::min(blockRows, rows.size() - first));
            append(*data_, data_->predict(preprocessor.transform(matched, block)), result);
        }
        return result;
    });
}

std::vector<Interval> Model::intervals(const std::vector<double>& values, double level) const {
    const RowInterval interval = guarded([&] { return requireInterval(*data_, level); });
    std::vector<Interval> result(values.size());
    std::ranges::transform(values, result.begin(), [&](double value) {
        const auto [low, high] = interval.around(value, *data_->target().objective);
        return Interval{low, high};
    });
    return result;
}

std::vector<std::string> Model::check(const Table& table) const {
    return guarded([&] {
        TableMatch match;
        matchToModel(*data_, table.data_->table, {}, match);
        return texts(match.checks(), match.warnings());
    });
}

std::map<std::string, double> Model::evaluate(const Table& table, const Undo& undo) const {
    return guarded([&] {
        RunContext context;
        std::map<std::string, double> scores;
        for (const Score& score :
             tabscope::evaluate(*data_, table.data_->table, {.undone = undoneBy(undo)}, context).scores) {
            if (score.value) {
                scores[metricKeys[score.metric]] = *score.value;
            }
        }
        return scores;
    });
}

std::vector<ColumnImportance> Model::importance(const Table& table) const {
    return guarded([&] {
        RunContext context;
        const ExplainData data = prepareExplanation(*data_, table.data_->table, {}, context);
        const Eigen::VectorXd shares =
            measureImportance(data.subject, data.inputs, allRows(data.rows()), context).mean();
        std::vector<ColumnImportance> result;
        for (const int column : largestFirst(shares)) {
            result.push_back({data.table.column(column).name(), shares[column]});
        }
        return result;
    });
}

} // namespace tabscope::api
