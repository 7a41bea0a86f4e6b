#pragma once

#include <filesystem>
#include <optional>
#include <string>

// All that only Linux offers. The rest of the code keeps to standard C++, POSIX and Qt.
namespace tabscope {

/// The bytes that this process can still take, if the system says.
std::optional<double> availableMemory();
/// The bytes that it can still reserve, if `ulimit -v` limits them.
std::optional<double> availableAddressSpace();

/// The file of the program that is running. Empty if the system does not say.
std::filesystem::path runningProgram();

/// Locks an open file until `descriptor` is closed: for writing if `exclusive`. False if another holds it.
bool tryToLock(int descriptor, bool exclusive);
bool isLockedByAnother(int descriptor);

/// A path that opens the file anew, with a position of its own, even if the file has no name.
std::string pathOfDescriptor(int descriptor);

} // namespace tabscope
