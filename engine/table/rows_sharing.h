#pragma once

namespace tabscope {

/// A value or a level is saved with a model only if at least this many training rows share it. A rarer one could be
/// someone's salary or name.
inline constexpr int fewestRowsSharing = 5;

} // namespace tabscope
