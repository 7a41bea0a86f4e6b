#include "engine/formats/statistics/statistics_formats.h"

#include "engine/formats/declared/declared_rows.h"
#include "engine/formats/records/byte_source.h"
#include "engine/formats/signatures.h"
#include "engine/formats/statistics/statistics_parser.h"
#include "engine/formats/statistics/time_scales.h"
#include "engine/table/limits.h"
#include "engine/table/values/numbers.h"
#include "engine/table/values/text.h"

#include <set>
#include <unordered_map>

namespace tabscope {
namespace {

struct StatisticsProgram {
    const char* format;
    ParseFunction parse;
    TimeScale (*timeScale)(std::string_view format);
    bool readsWholeParts = false; ///< Its parser never asks for more bytes than a whole file has.
    bool hasCatalog = false;
};

using ValueLabels = std::unordered_map<std::string, std::string>; ///< By code.

struct Variable {
    std::string name;
    bool isText = false;
    TimeScale timeScale = TimeScale::None;
    std::string labelSet;
    const ValueLabels* labels = nullptr; ///< Null unless they are to replace the codes.
    std::set<std::string> unlabelled;    ///< Codes that occur, up to one more than there are labels.
    std::string labelledCode;            ///< One that occurs.

    /// A category has a label for nearly every code. An amount or a rating has a few, as for 0 or for "refused".
    bool isAmount() const { return unlabelled.size() > labels->size(); }
};

std::string codeOf(readstat_value_t value) {
    if (readstat_value_type_class(value) == READSTAT_TYPE_CLASS_STRING) {
        const char* text = readstat_string_value(value);
        return std::string(trimmed(text != nullptr ? text : ""));
    }
    return readstat_value_type(value) == READSTAT_TYPE_FLOAT ? formatNumber(readstat_float_value(value))
                                                             : formatNumber(readstat_double_value(value));
}

class StatisticsFile {
public:
    StatisticsFile(const StatisticsProgram& program, const TableSource& source, const ReadSettings& settings,
                   RunContext& context)
        : program_(program), source_(source), settings_(settings), context_(context) {}

    std::unique_ptr<BatchReader> read() {
        readVariables();
        if (program_.hasCatalog && source_.isFile()) {
            readCatalog();
        }
        const std::vector<Message> warnings = chooseLabels();
        DeclaredRows rows(source_.name(), {.format = program_.format}, columns(), context_);
        rows.expect(statedRows_);
        for (const Message& warning : warnings) {
            rows.warn(warning);
        }
        forEachCell([&, name = source_.name(), fileBytes = sizeOf(source_)](Variable& variable,
                                                                            std::optional<readstat_value_t> value) {
            checkUnpackedSize(name, fileBytes, rows.bytes()); // One byte may stand for a long label.
            value ? addCell(variable, *value, rows) : rows.addGap();
        });
        return rows.finish(settings_);
    }

private:
    void addLabel(std::string_view set, readstat_value_t value, std::string_view label) {
        if (readstat_value_is_system_missing(value) == 0 && readstat_value_is_tagged_missing(value) == 0 &&
            !trimmed(label).empty()) {
            labelSets_[folded(set)][codeOf(value)] = label;
        }
    }

    void addVariable(const readstat_variable_t& variable, std::string_view labelSet) {
        const bool isText = readstat_variable_get_type_class(&variable) == READSTAT_TYPE_CLASS_STRING;
        const TimeScale scale = isText ? TimeScale::None : program_.timeScale(variable.format);
        variables_.push_back({variable.name, isText, scale, folded(labelSet)});
    }

    void readVariables() {
        const auto checkSize = [this](std::int64_t rows, int variables) {
            if (variables > limits::columns) {
                throw Error(
                    Message::tr("The table has %1 columns, and the limit is %2.").with(variables, limits::columns));
            }
            statedRows_ = rows;
        };
        const bool whole = parseStatistics(program_.parse, source_, settings_,
                                           {.size = checkSize,
                                            .variable = std::bind_front(&StatisticsFile::addVariable, this),
                                            .label = std::bind_front(&StatisticsFile::addLabel, this)});
        if (!whole && program_.readsWholeParts) {
            throw damagedStatistics(source_.name());
        }
    }

    void readCatalog() {
        const std::filesystem::path own = std::filesystem::path(source_.path).replace_extension(".sas7bcat");
        for (const std::filesystem::path& catalog : {own, own.parent_path() / "formats.sas7bcat"}) {
            if (std::error_code ignored; std::filesystem::is_regular_file(catalog, ignored)) {
                parseStatistics(readstat_parse_sas7bcat, TableSource::file(catalog), settings_,
                                {.label = std::bind_front(&StatisticsFile::addLabel, this)});
                return;
            }
        }
    }

    /// Passes no value for a missing one. Throws unless the cells make up all the rows that the file states.
    void forEachCell(FunctionRef<void(Variable&, std::optional<readstat_value_t>)> visit) {
        std::int64_t cells = 0;
        const auto onValue = [&](readstat_variable_t& variable, readstat_value_t value) {
            context_.throwIfCancelled();
            if (variables_.empty() || variable.index != cells % std::ssize(variables_)) {
                throw damagedStatistics(source_.name());
            }
            ++cells;
            const bool missing = readstat_value_is_missing(value, &variable) != 0;
            visit(variables_[variable.index], missing ? std::nullopt : std::optional(value));
        };
        parseStatistics(program_.parse, source_, settings_, {.value = onValue});
        const std::int64_t rows = statedRows_ >= 0 ? statedRows_ : cells / std::max(std::ssize(variables_), 1L);
        if (cells != rows * std::ssize(variables_)) {
            throw damagedStatistics(source_.name());
        }
    }

    /// Decides which variables are read as their labels. Returns warnings about those that have labels but are not.
    std::vector<Message> chooseLabels() {
        for (Variable& variable : variables_) {
            const auto labels = labelSets_.find(variable.labelSet);
            const auto chosen = settings_.types.find(variable.name);
            const bool wantsCodes = chosen != settings_.types.end() && chosen->second == ColumnType::Number;
            if (labels != labelSets_.end() && !wantsCodes && variable.timeScale == TimeScale::None) {
                variable.labels = &labels->second;
            }
        }
        if (std::ranges::any_of(variables_, &Variable::labels)) {
            forEachCell([](Variable& variable, std::optional<readstat_value_t> value) { surveyCode(variable, value); });
        }
        std::vector<Message> warnings;
        for (Variable& variable : variables_) {
            if (variable.labels == nullptr || !variable.isAmount()) {
                continue;
            }
            if (const std::string& code = variable.labelledCode; !code.empty()) {
                warnings.push_back(Message::tr("The column “%1” has labels for only a few of its values, such as “%2” "
                                               "for %3, so it was read as numbers. If such a value means “missing”, "
                                               "declare it as a code for that.")
                                       .with(variable.name, excerpt(variable.labels->at(code)), code));
            }
            variable.labels = nullptr;
        }
        return warnings;
    }

    static void surveyCode(Variable& variable, std::optional<readstat_value_t> value) {
        if (!value || variable.labels == nullptr || variable.isText) {
            return;
        }
        if (std::string code = codeOf(*value); variable.labels->contains(code)) {
            variable.labelledCode = std::move(code);
        } else if (!variable.isAmount()) {
            variable.unlabelled.insert(std::move(code));
        }
    }

    std::vector<DeclaredColumn> columns() const {
        std::vector<DeclaredColumn> declared;
        declared.reserve(variables_.size());
        for (const Variable& variable : variables_) {
            const auto unlabelled = variable.isText ? DeclaredColumn::Kind::Text : DeclaredColumn::Kind::Open;
            declared.push_back({variable.name, variable.labels != nullptr ? DeclaredColumn::Kind::Labels : unlabelled});
        }
        return declared;
    }

    static void addCell(const Variable& variable, readstat_value_t value, DeclaredRows& rows) {
        if (variable.timeScale != TimeScale::None) {
            if (const std::string time = spellTime(readstat_double_value(value), variable.timeScale); !time.empty()) {
                return rows.addText(time);
            }
        }
        const std::string code = codeOf(value);
        if (variable.labels != nullptr) {
            const auto label = variable.labels->find(code);
            return rows.addText(label != variable.labels->end() ? label->second : code);
        }
        return variable.isText ? rows.addText(code) : rows.addNumber(code);
    }

    StatisticsProgram program_;
    const TableSource& source_;
    const ReadSettings& settings_;
    RunContext& context_;
    std::int64_t statedRows_ = -1;
    std::vector<Variable> variables_;
    std::map<std::string, ValueLabels> labelSets_;
};

/// From Stata 6 to 12, a file starts with its format's number, its byte order, 1 and 0.
bool isStata(const TableSource& source) {
    const std::string start = firstBytes(source, 11);
    return start == "<stata_dta>" || (start.size() > 4 && start[0] >= 108 && start[0] <= 115 &&
                                      (start[1] == 1 || start[1] == 2) && start[2] == 1 && start[3] == 0);
}

bool isSasData(const TableSource& source) {
    return startsWith(source, std::string(12, '\0') + "\xC2\xEA\x81\x60");
}

} // namespace

TableFormat spssFormat() {
    return {
        .accepts = [](const TableSource& source) { return startsWith(source, "$FL2") || startsWith(source, "$FL3"); },
        .open =
            [](const TableSource& source, const ReadSettings& settings, RunContext& context) {
                return StatisticsFile({"spss", readstat_parse_sav, spssTimeScale}, source, settings, context).read();
            }};
}

TableFormat stataFormat() {
    return {
        .accepts = isStata, .open = [](const TableSource& source, const ReadSettings& settings, RunContext& context) {
            const StatisticsProgram stata{
                .format = "stata", .parse = readstat_parse_dta, .timeScale = stataTimeScale, .readsWholeParts = true};
            return StatisticsFile(stata, source, settings, context).read();
        }};
}

TableFormat sasFormat() {
    return {.accepts = isSasData,
            .open = [](const TableSource& source, const ReadSettings& settings, RunContext& context) {
                const StatisticsProgram sas{
                    .format = "sas", .parse = readstat_parse_sas7bdat, .timeScale = sasTimeScale, .hasCatalog = true};
                return StatisticsFile(sas, source, settings, context).read();
            }};
}

} // namespace tabscope
