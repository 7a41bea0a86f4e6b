#include "engine/features/feature_step.h"

#include <array>

namespace tabscope {

const FeatureKind& numberFeatures();
const FeatureKind& dateFeatures();
const FeatureKind& categoryFeatures();

std::span<const FeatureKind* const> featureKinds() {
    static const std::array kinds{&numberFeatures(), &dateFeatures(), &categoryFeatures()};
    return kinds;
}

const FeatureKind& featureKind(std::string_view key) {
    for (const FeatureKind* kind : featureKinds()) {
        if (kind->key == key) {
            return *kind;
        }
    }
    throw UsageError(Message::tr("The word “%1” is unknown.").with(key));
}

} // namespace tabscope
