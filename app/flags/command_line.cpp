#include "app/flags/command_line.h"

#include "app/flags/shell_word.h"
#include "engine/core/number_text.h"
#include "engine/formats/read_keys.h"
#include "engine/store/model_file.h"
#include "engine/workflows/train/column_roles.h"

namespace tabscope {
namespace {

class CommandWriter {
public:
    void add(const std::string& word) { command_.line += ' ' + shellWord(word); }

    /// A value that starts with a dash is joined to its flag, so that it is not read as another flag.
    void add(const std::string& flag, const std::string& value) {
        if (value.starts_with('-')) {
            add(flag + '=' + value);
        } else {
            add(flag);
            add(value);
        }
    }

    void addIf(bool condition, const std::string& flag, const std::string& value) {
        if (condition) {
            add(flag, value);
        }
    }

    /// Returns the file's path. If there is no file, returns `standIn` and notes that the user must save it there.
    std::string fileOf(const std::filesystem::path& path, bool exists, const std::string& standIn,
                       const Message& note) {
        if (exists) {
            return std::filesystem::absolute(path).string();
        }
        command_.notes.push_back(note.with(standIn));
        return standIn;
    }

    std::string fileOf(const TableSource& source, const std::string& standIn) {
        if (source.isServer()) {
            if (!source.passwords.empty()) {
                command_.notes.push_back(
                    Message::tr("The password of “%1” is left out. Put it in PGPASSWORD or ~/.pgpass.")
                        .with(source.name()));
            }
            return source.path.string();
        }
        return fileOf(source.path, source.isFile(), standIn,
                      Message::tr("The table “%1” has no file. Save it as %2 first.").with(source.name()));
    }

    const ShellCommand& command() const { return command_; }

private:
    ShellCommand command_{.line = "tabscope-cli train"};
};

/// `prefix` is "--" or "--test-".
void addDatabaseFlags(CommandWriter& writer, const std::string& prefix, const TableSource& source) {
    writer.addIf(!source.table.empty(), prefix + "table", source.table);
    writer.addIf(!source.query.empty(), prefix + "query", source.query);
}

void addReadFlags(CommandWriter& writer, const ReadSettings& settings) {
    writer.addIf(settings.encoding.has_value(), "--encoding", settings.encoding.value_or(""));
    writer.addIf(settings.delimiter.has_value(), "--delimiter", characterKey(settings.delimiter.value_or(',')));
    writer.addIf(settings.quote.has_value(), "--quote", characterKey(settings.quote.value_or('"')));
    writer.addIf(settings.skipLines.has_value(), "--skip-lines", std::to_string(settings.skipLines.value_or(0)));
    writer.addIf(settings.header.has_value(), "--header", settings.header == true ? "yes" : "no");
    writer.addIf(settings.sheet.has_value(), "--sheet", settings.sheet.value_or(""));
    const ValueFormat& format = settings.format;
    writer.addIf(format.decimal != DecimalMark::Unknown, "--decimal", decimalKeys[format.decimal]);
    writer.addIf(format.dateOrder != DateOrder::Unknown, "--date-order", dateOrderKeys[format.dateOrder]);
    for (const auto& [name, type] : settings.types) {
        writer.add("--type", name + '=' + std::string(typeName(type)));
    }
    if (settings.keepAllRows) {
        writer.add("--keep-all-rows");
    }
    writer.addIf(!settings.mergeSpellings, "--merge-spellings", "no");
}

/// A column that is named as an input stays one even if it gives the target away, so `--use` is never left out.
void addRoles(CommandWriter& writer, const TrainSettings& settings, const Table& table) {
    const std::vector<ColumnRole> suggested = suggestRoles(table);
    for (const auto& [name, role] : settings.roles) {
        const std::optional<int> column = table.find(name);
        const Role usual = defaultRole(name, settings, column ? suggested[*column] : ColumnRole()).role;
        writer.addIf(role == Role::Input, "--use", name);
        writer.addIf(role != Role::Input && usual == Role::Input, "--ignore", name);
    }
}

void addObjective(CommandWriter& writer, const TrainSettings& settings) {
    for (const std::string& name : settings.alsoTargets) {
        writer.add("--also-target", name);
    }
    if (settings.loss) {
        writer.add("--loss", lossKeys[*settings.loss]);
    }
    for (const auto& [name, direction] : settings.monotone) {
        writer.add("--monotone", name + '=' + directionKeys[direction]);
    }
}

void addStakes(CommandWriter& writer, const Stakes& stakes) {
    if (stakes.costs) {
        writer.add("--cost-false-positive", exactText(stakes.costs->falsePositive));
        writer.add("--cost-false-negative", exactText(stakes.costs->falseNegative));
    }
    if (stakes.capacity) {
        writer.add("--capacity", std::to_string(stakes.capacity->rows) + '/' + std::to_string(stakes.capacity->outOf));
    }
}

void addUndoFlags(CommandWriter& writer, const Undone& undone) {
    for (const std::string& key : undone) {
        writer.add("--undo", key);
    }
}

} // namespace

ShellCommand trainCommand(const Recipe& recipe, const Table& table) {
    const TrainSettings& settings = recipe.settings;
    const SplitSettings& split = settings.split;
    CommandWriter writer;
    writer.add(writer.fileOf(recipe.table.source, "table.csv"));
    addDatabaseFlags(writer, "--", recipe.table.source);
    addReadFlags(writer, recipe.table.settings);
    for (const PreparationStep& step : settings.steps) {
        writer.add("--" + keyOfStep(step), textOfStep(step));
    }
    writer.add("--target", settings.target);
    writer.addIf(settings.task.has_value(), "--task", taskKeys[settings.task.value_or(Task::Classification)]);
    writer.addIf(!settings.positive.empty(), "--positive", settings.positive);
    addObjective(writer, settings);
    addRoles(writer, settings, table);
    addUndoFlags(writer, recipe.table.settings.undone);
    addUndoFlags(writer, settings.undone);
    writer.addIf(!settings.weightColumn.empty(), "--weights", settings.weightColumn);
    if (settings.balanceClasses) {
        writer.add("--balance-classes");
    }
    writer.addIf(split.kind != SplitKind::Stratified, "--split-by-" + splitKeys[split.kind], split.column);
    if (recipe.testTable) {
        writer.add("--test", writer.fileOf(recipe.testTable->source, "test.csv"));
        addDatabaseFlags(writer, "--test-", recipe.testTable->source);
    } else if (split.testShare) {
        writer.add("--test-share", exactText(*split.testShare));
    }
    addStakes(writer, settings.stakes);
    writer.add("--model", settings.model);
    writer.add("--preset", settings.preset);
    for (const auto& [key, value] : settings.changes.values()) {
        writer.add("--set", key + '=' + findOption(modelKind(settings.model).options, key).format(value));
    }
    if (recipe.pretrained) {
        writer.add("--pretrained",
                   writer.fileOf(recipe.pretrainedPath, !recipe.pretrainedPath.empty(),
                                 "encoder" + std::string(encoderExtension),
                                 Message::tr("The pretrained encoder has no file. Save it as %1 first.")));
    }
    writer.addIf(!recipe.exported.empty(), "--export", recipe.exported);
    writer.add("--seed", std::to_string(settings.seed));
    writer.add("--out", "model" + std::string(modelExtension));
    return writer.command();
}

} // namespace tabscope
