#include "app/cli/step_flags.h"

#include "app/cli/console.h"
#include "engine/core/atomic_file.h"
#include "engine/learners/model_steps.h"
#include "engine/store/model_file.h"
#include "engine/workflows/prepare/prepared_run.h"

namespace tabscope::cli {

void StepFlags::addTo(Flags& flags) {
    const auto add = [&](const std::string& key, const std::string& placeholder, const std::string& help) {
        flags
            .repeated(
                "--" + key, placeholder,
                [this, key](const std::string& text) { steps_.push_back(parseStep(key, text)); }, help)
            .inOrder();
    };
    flags.section("Preparing the table (in the order given; steps that make inputs are saved in the model)");
    add("where", "FORMULA", "Train only on the rows where this holds, such as '[age] >= 18'");
    add("derive", "NAME=FORMULA", "Add a column, such as 'per_m2=[price] / [area]'");
    add("merge-levels", "COLUMN:NEW=OLD,OLD", "Merge levels, or rename one");
    add("order-levels", "COLUMN=LOW,MID,HIGH", "Turn the levels into 1, 2, 3 and so on");
    add("missing-codes", "COLUMN=CODE,CODE", "Count these values as missing");
    add("append", "FILE", "Add the rows of a file with the same columns");
    add("lookup", "FILE:key=COLUMN",
        "Add a second table's columns; may go on with ,column=NAME ,their-key=NAME ,date=NAME ,their-date=NAME "
        ",undated ,sheet=NAME ,prefix=TEXT");
    add("summarise", "FILE:key=COLUMN",
        "Add summaries of a second table's rows; goes on with ,count ,sum=NAME ,mean=NAME ,latest=NAME and as "
        "--lookup");
}

SharedPreparedTable StepFlags::apply(const Table& table, RunContext& context) const {
    SharedPreparedTable prepared = prepareTable(table, withFiltersAfterTheirColumns(steps_, table), context);
    for (std::size_t place = 0; place < steps_.size(); ++place) {
        const PreparationStep& step = prepared->steps[place];
        note(Message::tr("%1: %2.").with(describeStep(step), outcomeOf(step, prepared->reports[place])));
        warn(prepared->reports[place].warnings);
    }
    return prepared;
}

void StepFlags::refuseAsOutput(const std::string& output) const {
    for (PreparationStep step : steps_) {
        if (const SecondTable* table = secondTableOf(step)) {
            refuseToOverwrite(output, table->path);
        }
    }
}

void ModelFlags::addTo(Flags& flags) {
    flags.positional("MODEL", path, "A model that `train` saved");
    flags.repeated(
        "--second-table", "FILE", [this](const std::string& file) { secondTables.emplace_back(file); },
        "Look up in this file, instead of the one that the model was trained with");
}

TrainedModel ModelFlags::load(const std::string& output) const {
    TrainedModel model = withSecondTables(loadModel(path), secondTables);
    for (const std::filesystem::path& file : secondTablesOf(model)) {
        if (!output.empty()) {
            refuseToOverwrite(output, file);
        }
    }
    return model;
}

} // namespace tabscope::cli
