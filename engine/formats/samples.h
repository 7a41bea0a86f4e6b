#pragma once

#include "engine/formats/read_table.h"

#include <span>

namespace tabscope {

/// A built-in table to try the program on.
struct Sample {
    std::string key;
    Message title;
    Message description;
    std::string target;
};

/// "penguins" and "syn4".
std::span<const Sample> samples();
/// Throws a UsageError for an unknown key.
TableSource sampleSource(std::string_view key);

/// One of the tables Syn1 to Syn6 of Yoon, Jordon and van der Schaar (2019), as CSV: inputs x1 to x11 and a class y.
TableSource syntheticSource(int number, int rows, std::uint64_t seed);
/// The columns, from 0, that decide the class of a row whose x11 is as given.
std::vector<int> syntheticRelevantColumns(int number, double x11);

} // namespace tabscope
