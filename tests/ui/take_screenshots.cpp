// Does the main job on the Syn4 sample, and saves a picture of each page for the manual. See scripts/screenshots.

#include "engine/core/atomic_file.h"
#include "engine/formats/samples.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/common/text.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

int main(int argc, char* argv[]) try {
    const QApplication application(argc, argv);
    prepareApplication();
    const QDir folder(QApplication::arguments().value(1));
    MainWindow window;
    present(window);
    window.resize(1360, 850);
    constexpr int mostCompressed = 0;
    const auto save = [&](const QString& name) {
        waitUntilIdle(window);
        if (!window.grab().save(folder.filePath(name + ".png"), "PNG", mostCompressed)) {
            throw std::runtime_error("A picture could not be saved.");
        }
    };

    save("start");
    click(window, translated(std::ranges::find(samples(), "syn4", &Sample::key)->title));
    save("data");
    click(window, "Confirm target");
    trainOneRun(window);
    save("train");
    click(window, "Evaluate");
    save("evaluate");
    click(window, "Explain");
    save("explain-syn4");
    click(window, "Predict");
    const QTemporaryDir scratch;
    const QString newRows = scratch.filePath("new-rows.csv");
    AtomicFile file(toPath(newRows));
    file.write(*syntheticSource(4, 500, 77).bytes);
    file.commit();
    dropFile(window, newRows);
    save("predict");
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
