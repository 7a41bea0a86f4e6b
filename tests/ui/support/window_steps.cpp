#include "tests/ui/support/window_steps.h"

#include "engine/core/atomic_file.h"
#include "engine/formats/samples.h"
#include "tests/ui/support/gestures.h"
#include "ui/common/text.h"
#include "ui/document/document.h"
#include "ui/document/job_runner.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QAction>
#include <QTest>

namespace tabscope::test {

using namespace ui;

QString writeSample(const QString& key, const QString& path) {
    AtomicFile file(toPath(path));
    file.write(*sampleSource(key.toStdString()).bytes);
    file.commit();
    return path;
}

void present(MainWindow& window) {
    window.resize(1280, 720);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void openForTraining(MainWindow& window, const QString& path, const QString& target) {
    dropFile(window, path);
    QTRY_VERIFY(window.document().source().path == toPath(path));
    choose(window, "Target", target);
    click(window, "Confirm target");
}

void setOption(MainWindow& window, const QString& key, const QString& value) {
    const ModelKind& kind = modelKind(window.document().settings().model);
    const QString label = translated(findOption(kind.options, key.toStdString()).label);
    if (!find<QAbstractButton>(window, "Options").isChecked()) {
        click(window, "Options");
    }
    type(window, label, value);
}

void chooseShortTraining(MainWindow& window) {
    click(window, "Fast");
    setOption(window, "epochs", "20");
    setOption(window, "members", "2");
}

void waitUntilIdle(MainWindow& window) {
    const auto isIdle = [&] { return std::ranges::none_of(window.findChildren<JobRunner*>(), &JobRunner::isBusy); };
    // One job may start another after a short delay.
    do {
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), 120'000);
        QTest::qWait(200);
    } while (!isIdle());
    // A change of size climbs one layout with each round of events.
    constexpr int deepestLayout = 12;
    for (int depth = 0; depth < deepestLayout; ++depth) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

void waitForRuns(MainWindow& window, int count) {
    QTRY_COMPARE_WITH_TIMEOUT(std::ssize(window.document().runs()), count, 120'000);
}

void trainOneRun(MainWindow& window) {
    const auto before = static_cast<int>(window.document().runs().size());
    click(window, "Start training");
    waitForRuns(window, before + 1);
}

void trigger(MainWindow& window, const QString& text) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->text().remove('&') == text && action->isEnabled()) {
            action->trigger();
            return;
        }
    }
    QFAIL(qPrintable("No action is ready: " + text));
}

} // namespace tabscope::test
