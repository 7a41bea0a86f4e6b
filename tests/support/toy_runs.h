#pragma once

#include "engine/core/function_ref.h"
#include "engine/workflows/train/train.h"

#include <QString>

#include <filesystem>

/// Fails unless the statement throws an Error whose text contains `words`.
#define VERIFY_REFUSED(words, ...)                                                                                     \
    do {                                                                                                               \
        const QString complaint = tabscope::test::errorOf([&] { __VA_ARGS__; });                                       \
        QVERIFY2(complaint.contains(words), qPrintable(complaint));                                                    \
    } while (false)

namespace tabscope::test {

/// The text of the Error that `work` throws, or "(no error)".
QString errorOf(FunctionRef<void()> work);
/// All the messages, a line each.
QString textOf(const std::vector<Message>& messages);

/// The cells of a small table that a test may alter. The inputs are x, z and colour. From these follow the targets:
/// label (no, yes), grade (a, b, c) and price. The columns shop, day and weight are for splits and weights.
struct ToyTable {
    explicit ToyTable(int rowCount, std::uint64_t seed = 1);

    /// Overwrites a column, or adds it.
    ToyTable& fill(const std::string& name, FunctionRef<std::string(int row)> cell);
    std::string& at(int row, const std::string& name);
    Table table() const { return Table::fromRows(names, rows); }
    std::string csv() const;

    std::vector<std::string> names;
    std::vector<std::vector<std::string>> rows;
};

/// For two tiny members, on a ToyTable's inputs and any columns added to it.
TrainSettings toySettings(const std::string& target, const std::string& model = "tabnet");
TrainResult trainQuietly(const TrainRequest& request);
bool haveSameWeights(const TrainedModel& first, const TrainedModel& second);

std::string readBytes(const std::filesystem::path& path);
void writeBytes(const std::filesystem::path& path, std::string_view bytes);

} // namespace tabscope::test
