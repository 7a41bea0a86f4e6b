// Databases from the command line, with a real PostgreSQL server.

#include "app/flags/command_line.h"
#include "engine/project/reopen.h"
#include "engine/store/model_file.h"
#include "tests/app/support/postgresql_server.h"
#include "tests/app/support/program.h"
#include "tests/support/source_files.h"

#include <QRegularExpression>
#include <QTest>

#include <future>
#include <iostream>

using namespace tabscope;
using namespace tabscope::test;

namespace {

// The first word must turn up nowhere.
const QString password = "marzipan p@ss/w:rd?";

const std::string awkwardName = "a\"; DROP TABLE toy; --";

bool showsPassword(const QString& text) {
    return text.contains("marzipan");
}

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::optional<PostgresqlServer> server_;
    QString address_;
    ToyTable toy_{120};

    QString path(const char* name) const { return folder_.filePath(name); }

    TableSource query(const std::string& sql) const {
        TableSource source = TableSource::file(address_.toStdString());
        source.query = sql;
        return source;
    }

    Outcome train(const QStringList& table, const char* model) const {
        return runCli(QStringList{"train", "--target", "label", "--preset", "fast", "--set", "members=1", "--threads",
                                  "1", "--out", path(model)} +
                      table);
    }

    QString runningQueries() const {
        return server_->run("SELECT count(*) FROM pg_stat_activity WHERE application_name = 'tabscope' AND "
                            "wait_event = 'PgSleep'");
    }

private slots:
    void initTestCase() {
        if (PostgresqlServer::programs().isEmpty()) {
            QVERIFY2(!qEnvironmentVariable("TABSCOPE_REQUIRED_TESTS").contains("database_test"), "No server.");
            std::cout << "Skipped database_test: install Debian's package postgresql.\n";
            QSKIP("No server.");
        }
        qunsetenv("PGPASSWORD");
        server_.emplace(password);
        address_ = server_->address(password);
        server_->run(QString::fromStdString(sqlFor(toy_)) + R"(
            CREATE SCHEMA "My Sales"; CREATE TABLE "My Sales"."a""; DROP TABLE toy; --" AS SELECT 7 AS 数;
            CREATE SEQUENCE counter)");
        writeBytes(path("toy.csv").toStdString(), toy_.csv());
        sqliteFile(path("toy.db").toStdString(), sqlFor(toy_) + "CREATE TABLE other (n)");
        QCOMPARE(train({path("toy.csv")}, "text.tsmodel").status, 0);
    }

    void theSameRowsGiveTheSameModelAndPredictions() {
        const TrainedModel expected = loadModel(path("text.tsmodel").toStdString());
        const auto predictions = [&](const QStringList& table) {
            const QString output = runCli(QStringList{"predict", path("text.tsmodel"), "--out", "-"} + table).output;
            return QString(output).remove(QRegularExpression("^([^,]*,){9}", QRegularExpression::MultilineOption));
        };
        const QString fromText = predictions({path("toy.csv")});
        QCOMPARE(fromText.count('\n'), 121);
        for (const QStringList& table :
             {QStringList{address_, "--table", "toy"}, {path("toy.db"), "--query", "SELECT * FROM toy"}}) {
            const Outcome trained = train(table, "other.tsmodel");
            QVERIFY2(trained.status == 0, qPrintable(trained.errors));
            QVERIFY(haveSameWeights(loadModel(path("other.tsmodel").toStdString()), expected));
            QCOMPARE(predictions(table), fromText);
        }
    }

    void everyCommandThatReadsATableTakesAQuery() {
        const QString overview = runCli({"--help"}).output;
        int reading = 0;
        for (const auto& line : QRegularExpression("\n  ([a-z]+)  ").globalMatch(overview)) {
            const QString help = runCli({line.captured(1), "--help"}).output;
            reading += help.contains("TABLE") ? 1 : 0;
            QVERIFY2(help.contains("TABLE") == help.contains("--query SQL"), qPrintable(line.captured(1)));
        }
        QVERIFY(reading > 10);
    }

    void declaredTypesAreKept() {
        const LoadedTable loaded = readTable(query(R"(SELECT * FROM (VALUES
            ('10115'::text, 1.234::numeric, 0.1::float8 + 0.2, true, date '2024-03-05', timestamp '2024-03-05 18:30'),
            ('80331', 'NaN', NULL, false, 'infinity', NULL)) AS t (zip, price, share, paid, day, moment))"));
        QCOMPARE(cellsIn(loaded.table),
                 "10115 | 1.234 | 0.30000000000000004 | true | 2024-03-05 | 2024-03-05 18:30:00\n"
                 "80331 |  |  | false |  | \n");
        QCOMPARE(loaded.table.column("zip").type(), ColumnType::Category);
        QCOMPARE(loaded.table.column("price").number(0), 1.234);
        QCOMPARE(loaded.table.column("day").type(), ColumnType::Date);
        QCOMPARE(textOf(loaded.notices()), "");
    }

    void namesAreQuoted() {
        TableSource source = query({});
        RunContext context;
        const std::vector<std::string> tables = tablesIn(source, context);
        QCOMPARE(tables, (std::vector<std::string>{"My Sales." + awkwardName, "toy"}));
        source.table = tables[0];
        QCOMPARE(readTable(source).table.column("数").number(0), 7);
        source.table = "public.toy";
        QCOMPARE(readTable(source).table.rows(), 120);
        source.table = "toy; SELECT 1";
        VERIFY_REFUSED("has no table", readTable(source));
    }

    void theConnectionIsReadOnly() {
        for (const char* sql : {"DELETE FROM toy", "DELETE FROM toy RETURNING x", "SELECT nextval('counter')", "COMMIT",
                                "WITH gone AS (DELETE FROM toy RETURNING x) SELECT * FROM gone"}) {
            VERIFY_REFUSED("read-only", readTable(query(sql)));
        }
        VERIFY_REFUSED("multiple commands", readTable(query("COMMIT; DELETE FROM toy; SELECT 1")));
        QCOMPARE(server_->run("SELECT count(*) FROM toy"), "120");
    }

    void noPasswordIsSavedOrShown() {
        const QStringList table{address_, "--query", "SELECT * FROM toy"};
        const QStringList saving{"--project", path("p.tsproject"), "--json", "--test", address_, "--test-table", "toy"};
        const Outcome trained = train(table + saving, "saved.tsmodel");
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
        QCOMPARE(runCli(QStringList{"report", path("saved.tsmodel"), "--out", path("r.html")} + table).status, 0);
        QVERIFY(!showsPassword(trained.output + trained.errors));
        for (const char* file : {"p.tsproject", "saved.tsmodel", "r.html"}) {
            QVERIFY2(readBytes(path(file).toStdString()).find("marzipan") == std::string::npos, file);
        }

        RunContext context;
        const ReopenedProject project = reopenProject(path("p.tsproject").toStdString(), context);
        Recipe recipe = project.runs.at(0).recipe;
        QVERIFY(recipe.table.source.isSameAs(query("SELECT * FROM toy")));
        QVERIFY(textOf(project.notices).contains("connect again"));
        recipe.table.source = query("SELECT * FROM toy");
        const QString command = QString::fromStdString(trainCommand(recipe, toy_.table()).line);
        QVERIFY(!showsPassword(command));
        QVERIFY2(command.contains("--query 'SELECT * FROM toy'") && command.contains("--test-table toy") &&
                     command.contains(server_->address({})),
                 qPrintable(command));
    }

    void noErrorShowsAPassword() {
        const QString wrong = server_->address("marzipan");
        for (const QStringList& arguments : {QStringList{"inspect", wrong},
                                             {"inspect", address_, "--query", "SELECT nothing"},
                                             {"inspect", server_->address({}) + "?password=marzipan"},
                                             {"inspect", wrong + "?nonsense=1"},
                                             {"inspect", QString(wrong).replace("postgresql:", "mysql:")},
                                             {"inspect", "dbname=shop password=marzipan"},
                                             {"inspect", path("toy.csv"), wrong},
                                             {"evaluate", wrong, path("toy.csv")},
                                             {wrong}}) {
            const Outcome outcome = runCli(arguments);
            QVERIFY2(outcome.status > 0 && !showsPassword(outcome.output + outcome.errors), qPrintable(outcome.errors));
        }
        QVERIFY(runCli({"inspect", wrong}).errors.contains("password authentication failed"));
    }

    void thePasswordMayComeFromTheEnvironment() {
        const QString command = "tabscope-cli inspect --table toy " + server_->address({});
        QVERIFY(runShell(command).errors.contains("needs a password"));
        QCOMPARE(runShell("PGPASSWORD='" + password + "' " + command).status, 0);
    }

    void cancellingEndsTheQueryOnTheServer() {
        RunContext context;
        auto reading = std::async(std::launch::async, [&] { readTable(query("SELECT pg_sleep(300)"), {}, context); });
        const bool started = QTest::qWaitFor([&] { return runningQueries() == "1"; }, 60'000);
        context.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, reading.get());
        QVERIFY(started);
        QVERIFY(QTest::qWaitFor([&] { return runningQueries() == "0"; }, 60'000));
    }

    void aQueryThatFailsHalfwayWritesNothing() {
        const QString rows = " FROM toy, generate_series(1, 200) AS n";
        for (const auto& [failure, words] : {std::pair("pg_terminate_backend(pg_backend_pid())", "was lost"),
                                             {"1 / (n - 100) > 0", "division by zero"}}) {
            const QString sql = QString("SELECT toy.*, CASE WHEN n = 100 THEN %1 END AS failure").arg(failure) + rows;
            const Outcome outcome =
                runCli({"predict", path("text.tsmodel"), address_, "--query", sql, "--out", path("scored.csv")});
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.errors.contains(words), qPrintable(outcome.errors));
            QVERIFY(!QFile::exists(path("scored.csv")));
        }
    }

    /// Last, since it ends the server.
    void aConnectionLostHalfwayIsAnError() {
        RunContext context([&](const Progress& progress) {
            if (progress.stage.text().ends_with("rows so far")) {
                server_->stopAtOnce();
            }
        });
        VERIFY_REFUSED("was lost", readTable(query("SELECT generate_series(1, 50000000)"), {}, context));
        VERIFY_REFUSED("Cannot connect", readTable(query("SELECT 1")));
    }
};

QTEST_GUILESS_MAIN(DatabaseTest)
#include "database_test.moc"
