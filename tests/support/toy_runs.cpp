#include "tests/support/toy_runs.h"

#include "engine/core/number_text.h"
#include "engine/table/values/dates.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace tabscope::test {

QString errorOf(FunctionRef<void()> work) {
    try {
        work();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return "(no error)";
}

QString textOf(const std::vector<Message>& messages) {
    QString text;
    for (const Message& message : messages) {
        text += QString::fromStdString(message.text()) + '\n';
    }
    return text;
}

ToyTable::ToyTable(int rowCount, std::uint64_t seed)
    : names{"x", "z", "colour", "label", "grade", "price", "shop", "day", "weight"} {
    Random random(seed);
    for (int row = 0; row < rowCount; ++row) {
        const double x = random.normal();
        const double z = random.normal();
        const int colour = random.below(3);
        const double signal = x + z * (colour - 1) + 0.2 * random.normal();
        rows.push_back({roundedText(x), roundedText(z), std::array{"red", "green", "blue"}[colour],
                        signal > 0 ? "yes" : "no",
                        signal > 0.6    ? "c"
                        : signal > -0.6 ? "b"
                                        : "a",
                        roundedText(300'000 + 5'000 * signal), "shop " + std::to_string(random.below(30)),
                        formatDate(86400.0 * (19'000 + random.below(100))), std::to_string(1 + random.below(4))});
    }
}

ToyTable& ToyTable::fill(const std::string& name, FunctionRef<std::string(int)> cell) {
    if (std::ranges::find(names, name) == names.end()) {
        names.push_back(name);
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        rows[row].resize(names.size());
        at(row, name) = cell(row);
    }
    return *this;
}

std::string& ToyTable::at(int row, const std::string& name) {
    return rows.at(row).at(std::ranges::find(names, name) - names.begin());
}

std::string ToyTable::csv() const {
    std::string text;
    const auto addLine = [&](const std::vector<std::string>& cells) {
        for (const std::string& cell : cells) {
            text.append(cell).append(&cell == &cells.back() ? "\n" : ",");
        }
    };
    addLine(names);
    std::ranges::for_each(rows, addLine);
    return text;
}

TrainSettings toySettings(const std::string& target, const std::string& model) {
    TrainSettings settings{.target = target, .model = model, .preset = "fast"};
    for (const char* name : {"label", "grade", "price", "shop", "day", "weight"}) {
        settings.roles[name] = Role::Ignored;
    }
    settings.changes = model == "tabnet" ? Options{{"n_d", 8.0}, {"n_a", 8.0}, {"n_steps", 2.0}, {"n_shared", 1.0}}
                                         : Options{{"layers", 1.0}, {"trees", 16.0}, {"depth", 3.0}};
    settings.changes = settings.changes.with(
        {{"members", 2.0}, {"epochs", 4.0}, {"batch_size", 32.0}, {"knots", 4.0}, {"validation_share", 0.0}});
    return settings;
}

TrainResult trainQuietly(const TrainRequest& request) {
    RunContext context;
    return train(request, context);
}

bool haveSameWeights(const TrainedModel& first, const TrainedModel& second) {
    return std::ranges::equal(first.parts().members, second.parts().members, {}, &Member::weights, &Member::weights);
}

std::string readBytes(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void writeBytes(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
}

} // namespace tabscope::test
