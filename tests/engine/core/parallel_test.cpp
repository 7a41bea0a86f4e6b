#include "engine/core/parallel.h"
#include "engine/core/run_context.h"

#include <QTest>

#include <future>
#include <thread>

using namespace tabscope;

class ParallelTest : public QObject {
    Q_OBJECT
private slots:
    void nestedLoopsVisitEveryPieceOnce() {
        std::vector<int> visits(35);
        parallelFor(5, [&](int outer) { parallelFor(7, [&](int inner) { ++visits[outer * 7 + inner]; }); });
        QCOMPARE(visits, std::vector<int>(35, 1));
    }

    void errorsReachTheCaller() {
        const auto failOnce = [](int piece) {
            if (piece == 3) {
                throw Error(Message::tr("Failed."));
            }
        };
        QVERIFY_THROWS_EXCEPTION(Error, parallelFor(8, failOnce));
    }

    void anInnerLoopFinishesWhenAnOuterPieceFails() {
        std::atomic<int> started = 0;
        std::atomic<int> visits = 0;
        const auto pause = [] { std::this_thread::sleep_for(std::chrono::milliseconds(10)); };
        const auto work = [&](int piece) {
            if (piece == 0) {
                pause();
                throw Cancelled();
            }
            ++started;
            parallelFor(8, [&](int /*inner*/) {
                pause();
                ++visits;
            });
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(2, work));
        QCOMPARE(visits.load(), 8 * started.load());
    }

    void cancelEndsAPause() {
        RunContext context;
        context.pause();
        auto job = std::async(std::launch::async, [&] { context.checkpoint(); });
        QCOMPARE(job.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
        context.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, job.get());
    }
};

QTEST_APPLESS_MAIN(ParallelTest)
#include "parallel_test.moc"
