#include "engine/store/stored_stakes.h"

#include "engine/core/archive.h"

namespace tabscope::io {

void addStakes(const Stakes& stakes, Json& object) {
    if (stakes.costs) {
        object["costs"] = {{"false_positive", stakes.costs->falsePositive},
                           {"false_negative", stakes.costs->falseNegative}};
    }
    if (stakes.capacity) {
        object["capacity"] = {{"rows", stakes.capacity->rows}, {"out_of", stakes.capacity->outOf}};
    }
}

Stakes readStakes(const Json& object) {
    Stakes stakes;
    if (object.contains("costs")) {
        const Json& costs = object.at("costs");
        stakes.costs = {costs.at("false_positive").get<double>(), costs.at("false_negative").get<double>()};
    }
    if (object.contains("capacity")) {
        const Json& capacity = object.at("capacity");
        stakes.capacity = {wholeNumber(capacity.at("rows")), wholeNumber(capacity.at("out_of"))};
    }
    stakes.check();
    return stakes;
}

} // namespace tabscope::io
