#pragma once

#include <cstddef>
#include <cstdint>

/// Any input must give a result or an Error: never a crash, a hang or another exception.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
