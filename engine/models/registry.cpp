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

std::vector<Options> ModelKind::candidates(Preset preset, const TableShape& shape, const Options& changes) const {
    checkOptions(options, changes);
    std::vector<Options> distinct;
    for (const Options& candidate : presets(preset, shape)) {
        Options complete = fallbackOptions(options).with(candidate).with(changes);
        if (std::ranges::find(distinct, complete) == distinct.end()) {
            distinct.push_back(std::move(complete));
        }
    }
    return distinct;
}

} // namespace tabscope
