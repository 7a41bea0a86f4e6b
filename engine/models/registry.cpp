#include "engine/models/registry.h"

#include "engine/models/node/kind.h"
#include "engine/models/tabnet/kind.h"

#include <algorithm>

namespace tabscope {

std::span<const ModelKind> modelKinds() {
    static const std::vector<ModelKind> kinds = {tabnet::kind(), node::kind()};
    return kinds;
}

const ModelKind& modelKind(std::string_view key) {
    std::string keys;
    for (const ModelKind& kind : modelKinds()) {
        if (kind.key == key) {
            return kind;
        }
        keys += (keys.empty() ? "" : ", ") + kind.key;
    }
    throw UsageError(Message::tr("There is no model “%1”. The models are: %2.").with(key, keys));
}

std::vector<std::string> presetKeys() {
    std::vector<std::string> keys;
    for (const ModelKind& kind : modelKinds()) {
        for (const Preset& preset : kind.presets) {
            if (std::ranges::find(keys, preset.key) == keys.end()) {
                keys.push_back(preset.key);
            }
        }
    }
    return keys;
}

const Preset* ModelKind::findPreset(std::string_view presetKey) const {
    const auto found = std::ranges::find(presets, presetKey, &Preset::key);
    return found == presets.end() ? nullptr : &*found;
}

const Preset& ModelKind::preset(std::string_view presetKey) const {
    if (const Preset* found = findPreset(presetKey)) {
        return *found;
    }
    std::string keys;
    for (const Preset& each : presets) {
        keys += (keys.empty() ? "" : ", ") + each.key;
    }
    throw UsageError(Message::tr("%1 has no preset “%2”. Its presets are: %3.").with(name, presetKey, keys));
}

std::vector<Options> ModelKind::candidates(std::string_view presetKey, const TableShape& shape,
                                           const Options& changes) const {
    checkOptions(options, changes);
    std::vector<Options> distinct;
    for (const Options& candidate : preset(presetKey).changes(shape)) {
        Options complete = fallbackOptions(options).with(candidate).with(changes);
        if (std::ranges::find(distinct, complete) == distinct.end()) {
            distinct.push_back(std::move(complete));
        }
    }
    return distinct;
}

} // namespace tabscope
