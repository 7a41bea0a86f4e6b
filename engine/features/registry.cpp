#include "engine/features/feature_step.h"

#include <array>

namespace tabscope {

const FeatureKind& numberFeatures();
const FeatureKind& dateFeatures();
const FeatureKind& textFeatures();
const FeatureKind& categoryFeatures();

std::span<const FeatureKind* const> featureKinds() {
    static const std::array kinds{&numberFeatures(), &dateFeatures(), &textFeatures(), &categoryFeatures()};
    return kinds;
}

const FeatureKind& featureKind(std::string_view key) {
    for (const FeatureKind* kind : featureKinds()) {
        if (kind->key == key) {
            return *kind;
        }
    }
    throw UsageError(Message::tr("This version of TabScope does not know the setting “%1”.").with(key));
}

} // namespace tabscope
