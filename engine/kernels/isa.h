#pragma once

#include <string>
#include <vector>

namespace tabscope::kernels {

/// The instruction sets that both this build and this CPU have, best first.
std::vector<std::string> instructionSets();
/// Makes every kernel use one of `instructionSets()`; an empty name means the best. For tests and benchmarks.
void useInstructionSet(const std::string& name);

} // namespace tabscope::kernels
