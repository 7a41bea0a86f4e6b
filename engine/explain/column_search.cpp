#include "engine/explain/column_search.h"

#include "engine/core/run_context.h"

#include <algorithm>

namespace tabscope {
namespace {

constexpr int mostFirstRuns = 300;
constexpr std::size_t runsDividedInRound = 40;
constexpr int partsOfRun = 4;

struct ColumnRun {
    Range columns;
    double harm = 0;
};

void addParts(Range columns, int mostParts, std::vector<ColumnRun>& runs) {
    const int parts = std::min(columns.count, mostParts);
    for (int part = 0; part < parts; ++part) {
        const Range own = evenPiece(columns.count, parts, part);
        runs.push_back({{columns.first + own.first, own.count}});
    }
}

} // namespace

Eigen::VectorXd harmOfEachColumn(int columns, RunContext& context, FunctionRef<double(Range run)> harmOf) {
    Eigen::VectorXd harms(columns);
    std::vector<ColumnRun> runs;
    addParts({0, columns}, mostFirstRuns, runs);
    while (!runs.empty()) {
        forEachPiece(static_cast<int>(runs.size()), 1, context, Message::tr("Shuffling columns"),
                     [&](int run, int /*one*/) { runs[run].harm = harmOf(runs[run].columns); });
        for (const auto& [run, harm] : runs) {
            harms.segment(run.first, run.count).setConstant(harm / run.count);
        }
        std::erase_if(runs, [](const ColumnRun& run) { return run.columns.count == 1; });
        std::ranges::stable_sort(runs, std::greater(), &ColumnRun::harm);
        std::vector<ColumnRun> parts;
        for (const ColumnRun& run : std::span(runs).first(std::min(runs.size(), runsDividedInRound))) {
            addParts(run.columns, partsOfRun, parts);
        }
        runs = std::move(parts);
    }
    return harms;
}

Inputs withColumnsFrom(const Inputs& inputs, RowSpan rows, RowSpan donors, std::span<const ColumnFields> run) {
    Inputs altered = inputs.select(rows);
    for (int place = 0; place < altered.rows(); ++place) {
        for (const ColumnFields& column : run) {
            column.copy(inputs.row(donors[place]), altered.row(place));
        }
    }
    return altered;
}

} // namespace tabscope
