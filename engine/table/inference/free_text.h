#pragma once

namespace tabscope {

class Cells;

/// Whether the cells are phrases or sentences, in any script, rather than codes or people's names.
bool isFreeText(const Cells& cells);

} // namespace tabscope
