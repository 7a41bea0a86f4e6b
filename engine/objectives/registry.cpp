#include "engine/objectives/registry.h"

#include "engine/core/message.h"

namespace tabscope {

std::shared_ptr<const Objective> objectiveFor(int classCount) {
    for (const auto make : {squaredError, twoClasses, manyClasses}) {
        if (std::shared_ptr<const Objective> objective = make(classCount)) {
            return objective;
        }
    }
    throw Error(Message::tr("A classifier needs at least two classes."));
}

} // namespace tabscope
