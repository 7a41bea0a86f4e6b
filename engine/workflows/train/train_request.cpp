#include "engine/workflows/train/train_request.h"

#include "engine/models/shared_options.h"
#include "engine/training/estimates.h"
#include "engine/workflows/train/column_uses.h"

#include <algorithm>
#include <cmath>

namespace tabscope {

void checkRequest(const TrainRequest& request, const TargetCoding& target) {
    const TrainSettings& settings = request.settings;
    if (settings.balanceClasses && target.task() == Task::Regression) {
        throw UsageError(Message::tr("Classes cannot be balanced in regression, which has none."));
    }
    if (settings.weightColumn == settings.target) {
        throw UsageError(Message::tr("The target cannot also be the column of weights."));
    }
    if (!request.pretrained) {
        return;
    }
    if (request.pretrained->kind != settings.model) {
        throw UsageError(Message::tr("The pretrained encoder is for %1, so %2 cannot start from it.")
                             .with(modelKind(request.pretrained->kind).name, modelKind(settings.model).name));
    }
    for (const std::string& name : request.pretrained->preprocessor.names()) {
        const auto role = settings.roles.find(name);
        const bool ignored = role != settings.roles.end() && role->second != Role::Input;
        if (name == settings.target || name == settings.weightColumn ||
            (ignored && request.table.find(name) && suggestRole(request.table.column(name)).role == Role::Input)) {
            throw Error(Message::tr("The pretrained encoder reads the column “%1”, which is no input here. Pretrain "
                                    "again without that column.")
                            .with(name));
        }
    }
}

std::vector<Options> candidatesFor(const TrainRequest& request, const TableShape& shape) {
    const TrainSettings& settings = request.settings;
    const ModelKind& kind = modelKind(settings.model);
    Options changes = settings.changes;
    if (request.pretrained) {
        const Options& fixed = request.pretrained->weights.options;
        for (const std::string& key : kind.encoderOptions) {
            if (changes.contains(key) && changes.at(key) != fixed.at(key)) {
                throw UsageError(
                    Message::tr("The pretrained encoder has the option %1 at %2. Leave it at that, or pretrain again.")
                        .with(key, findOption(kind.options, key).format(fixed.at(key))));
            }
            changes.set(key, fixed.at(key));
        }
        changes.set("scaling", fixed.at("scaling"));
    }
    std::vector<Options> candidates = kind.candidates(settings.preset, shape, changes);
    if (request.pretrained && kind.preset(settings.preset).fineTunesGently) {
        // At the full rates, a few labels overwrite the encoder, and its encodings first.
        const double enough = std::clamp((shape.rows - 2000) / 8000.0, 0.0, 1.0);
        for (Options& options : candidates) {
            for (const auto& [key, share] : {std::pair{"learning_rate", (1 + enough) / 2}, {"encoding_rate", enough}}) {
                if (!changes.contains(key)) {
                    options.set(key, rounded(share * options.real(key)));
                }
            }
        }
    }
    return candidates;
}

Table matchEncoder(const TrainRequest& request, std::vector<Message>& warnings) {
    const PretrainedEncoder& encoder = *request.pretrained;
    TableMatch match;
    Table matched = matchTable(request.table, encoder.preprocessor, request.settings.target, {}, match);
    std::ranges::copy(match.warnings(), std::back_inserter(warnings));
    for (const std::string& name : match.extra) {
        const auto role = request.settings.roles.find(name);
        const Role meant =
            role != request.settings.roles.end() ? role->second : suggestRole(request.table.column(name)).role;
        if (meant == Role::Input && name != request.settings.weightColumn && name != request.settings.split.column) {
            warnings.push_back(
                Message::tr("The column “%1” is left out, since the pretrained encoder does not read it.").with(name));
        }
    }
    return matched;
}

TrainPreview previewTraining(const TrainRequest& request) {
    const TrainSettings& settings = request.settings;
    const ModelKind& kind = modelKind(settings.model);
    const TargetCoding target = describeTarget(request.table, settings);
    checkRequest(request, target);
    std::vector<Message> ignored;
    const int columns = request.pretrained ? request.pretrained->preprocessor.schema().columns
                                           : static_cast<int>(inputColumns(request.table, settings, ignored).size());
    const int labelled = request.table.rows() - request.table.column(target.name).summary().gaps;
    const int held = request.testTable ? 0 : static_cast<int>(std::lround(labelled * settings.split.testShare));

    TrainPreview preview{target.task(), {std::max(labelled - held, 1), columns, target.classCount()}};
    preview.candidates = candidatesFor(request, preview.shape);
    preview.seconds = estimateSeconds(kind, preview.candidates, preview.shape);
    return preview;
}

} // namespace tabscope
