// Scores a table on the Predict page, then sorts it, searches it and opens a row. For each step it prints how long the
// result took, and the most CPU time that the window's thread spent between two turns of its event loop.

#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <utility>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

namespace {

double threadSeconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void measure(MainWindow& window, const char* name, const std::function<void()>& step) {
    double last = threadSeconds();
    double longest = 0;
    QTimer turns;
    QObject::connect(&turns, &QTimer::timeout, [&] {
        const double now = threadSeconds();
        longest = std::max(longest, now - std::exchange(last, now));
    });
    turns.start(1);
    QElapsedTimer clock;
    clock.start();
    step();
    waitUntilIdle(window);
    std::printf("%-12s %6.1f s, longest pause %4.0f ms\n", name, static_cast<double>(clock.elapsed()) / 1000,
                1000 * longest);
}

} // namespace

/// Arguments: a model, a table to score, and text to search it for.
int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 4) {
        throw std::runtime_error("Usage: browsing_benchmark MODEL TABLE TEXT");
    }
    prepareApplication();
    MainWindow window;
    present(window);
    window.open(arguments[1]);
    waitForRuns(window, 1);
    window.showPage(PageId::Predict);
    measure(window, "Score", [&] { dropFile(window, QFileInfo(arguments[2]).absoluteFilePath()); });
    auto& view = find<QTableView>(window, "Predictions");
    std::printf("%d rows\n", view.model()->rowCount());
    measure(window, "Sort", [&] { emit view.horizontalHeader()->sectionClicked(2); });
    measure(window, "Scroll", [&] { view.scrollToBottom(); });
    measure(window, "Search", [&] { find<QLineEdit>(window, "Find rows").setText(arguments[3]); });
    measure(window, "Open a row", [&] { emit view.activated(view.model()->index(0, 0)); });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
