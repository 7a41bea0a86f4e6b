// One frame of the mask explorer at its largest: four heatmaps of 100,000 rows by 200 columns, in 1920 x 1080 pixels.

#include "engine/core/random.h"
#include "engine/core/run_context.h"
#include "engine/explain/similarity.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QImage>
#include <benchmark/benchmark.h>

using namespace tabscope;
using namespace tabscope::ui;

namespace {

constexpr int rows = 100'000;
constexpr int columns = 200;
constexpr int panels = 4;

std::shared_ptr<RowMatrix> sparseMasks(Random random) {
    return std::make_shared<RowMatrix>(
        RowMatrix::NullaryExpr(rows, columns, [&] { return std::max(0.0F, random.uniform(-0.1F, 0.1F)); }));
}

/// The rows are in a random order, as after a sort, which is the worst for the cache.
const HeatmapContent& content() {
    static const HeatmapContent made = [] {
        HeatmapContent content{.rowLabel = [](int position) { return QString::number(position); }};
        Rows order = allRows(rows);
        Random(0).shuffle(order);
        for (int panel = 0; panel < panels; ++panel) {
            content.panels.push_back(
                {.title = "Step", .cells = std::make_shared<RowBands>(sparseMasks(Random(panel)), order)});
        }
        content.strips.assign(3, {"Strip", std::vector(rows, qRgb(1, 2, 3))});
        for (int column = 0; column < columns; ++column) {
            content.columnNames << QString("column %1").arg(column);
        }
        return content;
    }();
    return made;
}

void frame(benchmark::State& state) {
    Heatmap heatmap;
    heatmap.resize(1920, 1080);
    heatmap.show();
    heatmap.setContent(content(), {.order = allRows(columns)});
    heatmap.zoomBy(static_cast<double>(state.range(0)));
    QImage image(heatmap.size(), QImage::Format_RGB32);
    for ([[maybe_unused]] const auto turn : state) {
        heatmap.render(&image);
    }
}

/// What a frame would cost before any drawing, if it read every cell.
void readEveryCell(benchmark::State& state) {
    const HeatmapContent& shown = content();
    Eigen::RowVectorXf mean;
    for ([[maybe_unused]] const auto turn : state) {
        for (const HeatmapPanel& panel : shown.panels) {
            // Runs this short are summed row by row.
            for (int first = 0; first < rows; first += 10) {
                panel.cells->average(first, first + 10, mean);
                benchmark::DoNotOptimize(mean.data());
            }
        }
    }
}

void sortBySimilarity(benchmark::State& state) {
    const auto masks = sparseMasks(Random(0));
    RunContext context;
    for ([[maybe_unused]] const auto turn : state) {
        benchmark::DoNotOptimize(orderBySimilarity(*masks, allRows(rows), context));
    }
}

} // namespace

BENCHMARK(frame)->ArgName("zoom")->Arg(1)->Arg(7)->Arg(64)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK(readEveryCell)->Unit(benchmark::kMillisecond);
BENCHMARK(sortBySimilarity)->Unit(benchmark::kMillisecond);

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    Theme::instance().apply(Appearance::Light);
    benchmark::RunSpecifiedBenchmarks();
}
