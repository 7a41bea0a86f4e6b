#include "engine/features/feature_graph.h"

namespace tabscope {

void GraphFields::add(const std::vector<std::int64_t>& fields, Symbol positions, std::optional<Symbol> values) {
    for (const std::int64_t field : fields) {
        places_[field] = count_++;
    }
    positions_.push_back(graph_.convert(positions, Element::Float));
    values_.push_back(values ? *values : positions_.back() * 0);
}

} // namespace tabscope
