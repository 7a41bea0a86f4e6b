#include "ui/document/job_runner.h"

#include <QSignalSpy>
#include <QTest>

#include <atomic>

using namespace tabscope;
using namespace tabscope::ui;

namespace {

/// Works until it is stopped or cancelled, counting its rounds.
int spin(Job& job, std::atomic<int>& rounds) {
    while (!job.stopRequested()) {
        job.checkpoint();
        ++rounds;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return rounds;
}

} // namespace

class JobRunnerTest : public QObject {
    Q_OBJECT
private slots:
    void deliversTheResultOnItsOwnThread() {
        JobRunner runner;
        std::thread::id worker;
        std::thread::id receiver;
        runner.start([](Job&) { return std::this_thread::get_id(); },
                     [&](std::thread::id id) {
                         worker = id;
                         receiver = std::this_thread::get_id();
                     });
        QVERIFY(runner.isBusy());
        QTRY_VERIFY(!runner.isBusy());
        QVERIFY(receiver == std::this_thread::get_id());
        QVERIFY(worker != receiver);
    }

    void reportsAFailureInPlaceOfAResult() {
        JobRunner runner;
        const QSignalSpy failures(&runner, &JobRunner::failed);
        bool delivered = false;
        runner.start([](Job&) { throw Error(Message::tr("Line %1 is odd.").with(7)); }, [&] { delivered = true; });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures[0][0].toString(), "Line 7 is odd.");
        QVERIFY(!delivered);
    }

    void dropsALateResult() {
        std::atomic<bool> released = false;
        std::vector<int> results;
        const auto keep = [&](int result) { results.push_back(result); };
        JobRunner runner;
        runner.start(
            [&](Job&) {
                released.wait(false);
                return 1;
            },
            keep);
        runner.start([](Job&) { return 2; }, keep);
        released = true;
        released.notify_all();
        QTRY_VERIFY(!runner.isBusy());
        QTest::qWait(50);
        QCOMPARE(results, std::vector{2});
    }

    void showsOnlyTheNewestSnapshot() {
        std::atomic<int> rounds = 0;
        std::vector<int> shown;
        JobRunner runner;
        const QSignalSpy progress(&runner, &JobRunner::progressed);
        runner.start(
            [&](Job& job) {
                for (int snapshot = 1; snapshot <= 1000; ++snapshot) {
                    job.post([&shown, snapshot] { shown.push_back(snapshot); });
                }
                job.report(Message::tr("Waiting"), 0.5);
                spin(job, rounds);
            },
            [] {});
        QTRY_VERIFY(!shown.empty() && shown.back() == 1000 && !progress.isEmpty());
        QVERIFY(shown.size() < 100);
        QCOMPARE(progress[0], QVariantList({"Waiting", 0.5}));
    }

    void pausesResumesAndStops() {
        std::atomic<int> rounds = 0;
        int result = 0;
        JobRunner runner;
        runner.start([&](Job& job) { return spin(job, rounds); }, [&](int count) { result = count; });
        QTRY_VERIFY(rounds > 0);
        runner.setPaused(true);
        const int atPause = rounds;
        QTest::qWait(50);
        QVERIFY(rounds <= atPause + 1);
        runner.setPaused(false);
        QTRY_VERIFY(rounds > atPause + 1);
        runner.setPaused(true);
        runner.stop();
        QTRY_VERIFY(result > atPause);
    }

    void cancelsWithoutAWord() {
        std::atomic<int> rounds = 0;
        bool delivered = false;
        JobRunner runner;
        const QSignalSpy failures(&runner, &JobRunner::failed);
        runner.start([&](Job& job) { spin(job, rounds); }, [&] { delivered = true; });
        runner.setPaused(true);
        runner.cancel();
        QVERIFY(!runner.isBusy());
        QTest::qWait(50);
        QVERIFY(!delivered);
        QVERIFY(failures.isEmpty());
    }
};

QTEST_GUILESS_MAIN(JobRunnerTest)
#include "job_runner_test.moc"
