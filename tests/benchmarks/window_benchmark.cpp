// Trains in the window while it draws the curves, and in turn by the call that the command line makes.
// Run it on a display.

#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/document/document.h"
#include "ui/document/run.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>

#include <algorithm>
#include <array>
#include <cstdio>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

/// Arguments: a table, its target, and the model as the window names it (TabNet).
int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3) {
        throw std::runtime_error("Usage: window_benchmark TABLE TARGET [MODEL]");
    }
    prepareApplication();
    MainWindow window;
    present(window);
    openForTraining(window, QFileInfo(arguments[1]).absoluteFilePath(), arguments[2]);
    click(window, arguments.value(3, "TabNet"));

    std::array<double, 11> ratios{};
    for (double& ratio : ratios) {
        trainOneRun(window);
        waitUntilIdle(window);
        const RunPtr run = window.document().currentRun();
        if (!run) {
            throw std::runtime_error("The window did not finish the run.");
        }
        RunContext context;
        const double plainSeconds = train({run->table, run->recipe.settings}, context).seconds;
        ratio = run->seconds / plainSeconds;
        std::printf("%.2f s with the window, %.2f s without\n", run->seconds, plainSeconds);
    }
    std::ranges::sort(ratios);
    std::printf("With the window, training takes %.3f times as long (median).\n", ratios[ratios.size() / 2]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
