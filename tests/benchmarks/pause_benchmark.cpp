// Takes a table through every page of the window. For each step it prints how long the result took, and the most CPU
// time that the window's thread spent between two turns of its event loop.

#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/controls/segmented_control.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>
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

void measure(MainWindow& window, const QString& name, const std::function<void()>& step) {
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
    std::printf("%-24s %6.1f s, longest pause %4.0f ms\n", qPrintable(name),
                static_cast<double>(clock.elapsed()) / 1000, 1000 * longest);
}

void measurePage(MainWindow& window, PageId page, const QString& name) {
    measure(window, name, [&] { window.showPage(page); });
    if (const QWidget* views = findVisible(window, "View", SegmentedControl::staticMetaObject)) {
        for (QAbstractButton* view : views->findChildren<QAbstractButton*>()) {
            measure(window, name + ": " + view->text(), [&] { view->click(); });
        }
    }
}

void measureScoring(MainWindow& window, const QString& table, const QString& searched) {
    window.showPage(PageId::Predict);
    measure(window, "Score", [&] { dropFile(window, table); });
    auto& view = find<QTableView>(window, "Predictions");
    measure(window, "Sort", [&] { emit view.horizontalHeader()->sectionClicked(2); });
    measure(window, "Scroll", [&] { view.scrollToBottom(); });
    measure(window, "Search", [&] { find<QLineEdit>(window, "Find rows").setText(searched); });
    measure(window, "Open a row", [&] { emit view.activated(view.model()->index(0, 0)); });
}

} // namespace

/// Arguments: a table, its target, and text to search it for.
int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 4) {
        throw std::runtime_error("Usage: pause_benchmark TABLE TARGET TEXT");
    }
    const QString table = QFileInfo(arguments[1]).absoluteFilePath();
    const QTemporaryDir folder;
    prepareApplication();
    MainWindow window;
    present(window);
    measure(window, "Open", [&] { dropFile(window, table); });
    measure(window, "Choose the target", [&] { choose(window, "Target", arguments[2]); });
    measure(window, "Confirm it", [&] { click(window, "Confirm target"); });
    click(window, "Fast");
    setOption(window, "epochs", "1");
    measure(window, "Train", [&] { trainOneRun(window); });
    measurePage(window, PageId::Evaluate, "Evaluate");
    measurePage(window, PageId::Explain, "Explain");
    measurePage(window, PageId::Compare, "Compare");
    measurePage(window, PageId::Data, "Data");
    measureScoring(window, table, arguments[3]);
    answerNextFileDialog(folder.filePath("project.tabscope"));
    measure(window, "Save the project", [&] { trigger(window, "Save Project"); });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
