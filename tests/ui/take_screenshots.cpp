// Does the main job on the Syn4 sample, and saves a picture of each page for the manual. Given a table
// and its target, it also explains a readable model of that. See scripts/screenshots.

#include "engine/core/atomic_file.h"
#include "engine/formats/samples.h"
#include "tests/ui/support/gestures.h"
#include "tests/ui/support/window_steps.h"
#include "ui/charts/heatmap/heatmap.h"
#include "ui/common/text.h"
#include "ui/pages/explain/masks/mask_figure.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace tabscope;
using namespace tabscope::ui;
using namespace tabscope::test;

namespace {

void savePicture(MainWindow& window, const QString& path) {
    constexpr int mostCompressed = 0;
    waitUntilIdle(window);
    if (!window.grab().save(path, "PNG", mostCompressed)) {
        throw std::runtime_error("A picture could not be saved.");
    }
}

} // namespace

int main(int argc, char* argv[]) try {
    const QApplication application(argc, argv);
    prepareApplication();
    const QDir folder(QApplication::arguments().value(1));
    MainWindow window;
    present(window);
    window.resize(1360, 850);
    const auto save = [&](const QString& name) { savePicture(window, folder.filePath(name + ".png")); };

    save("start");
    click(window, translated(std::ranges::find(samples(), "syn4", &Sample::key)->title));
    save("data");
    click(window, "Confirm target");
    trainOneRun(window);
    save("train");
    click(window, "Evaluate");
    save("evaluate");
    click(window, "Explain");
    click(window, "Masks");
    save("explain-syn4");
    click(window, "Predict");
    const QTemporaryDir scratch;
    const QString newRows = scratch.filePath("new-rows.csv");
    AtomicFile file(toPath(newRows));
    file.write(*syntheticSource(4, 500, 77).bytes);
    file.commit();
    dropFile(window, newRows);
    save("predict");

    if (const QStringList arguments = QApplication::arguments(); arguments.size() > 3) {
        MainWindow other;
        present(other);
        other.resize(window.size());
        openForTraining(other, arguments[2], arguments[3]);
        click(other, "Readable");
        trainOneRun(other);
        click(other, "Explain");
        savePicture(other, folder.filePath("drivers.png"));
        click(other, "Masks");
        savePicture(other, folder.filePath("readable-masks.png"));
        QTest::keyClick(&other.findChild<MaskFigure*>()->heatmap(), Qt::Key_Down);
        savePicture(other, folder.filePath("readable-story.png"));
        click(other, "Segments");
        savePicture(other, folder.filePath("readable-segments.png"));
    }
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
