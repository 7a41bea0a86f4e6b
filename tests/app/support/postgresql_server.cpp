#include "tests/app/support/postgresql_server.h"

#include "tests/support/toy_runs.h"

#include <QDir>
#include <QTest>
#include <QUrl>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace tabscope::test {
namespace {

constexpr uid_t nobody = 65534;

/// PostgreSQL refuses to run as root. The signal ends the server if the test crashes.
void becomeServerUser() {
    if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0)) {
        _exit(1);
    }
    prctl(PR_SET_PDEATHSIG, SIGQUIT);
}

QString outputOf(QProcess& process, const QString& program, const QStringList& arguments, const QString& input = {}) {
    process.start(PostgresqlServer::programs() + program, arguments);
    process.write(input.toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(program.toStdString() + ": " + process.readAllStandardError().toStdString());
    }
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

} // namespace

QString PostgresqlServer::programs() {
    const QDir versions("/usr/lib/postgresql");
    for (const QString& version : versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        if (versions.exists(version + "/bin/initdb")) {
            return versions.filePath(version + "/bin/");
        }
    }
    return {};
}

// The path of a socket must be short, and the server's user must be able to reach it, so TMPDIR may not do.
PostgresqlServer::PostgresqlServer(QString password) : password_(std::move(password)), folder_("/tmp/tabscope-XXXXXX") {
    const QString passwordFile = folder_.filePath("password");
    writeBytes(passwordFile.toStdString(), password_.toStdString());
    for (const QString& path : {folder_.path(), passwordFile}) {
        if (geteuid() == 0 && chown(qPrintable(path), nobody, nobody) != 0) {
            throw std::runtime_error("Cannot hand the folder to the server's user.");
        }
    }
    server_.setWorkingDirectory(folder_.path());
    server_.setChildProcessModifier(becomeServerUser);
    outputOf(server_, "initdb",
             {"--pgdata=data", "--username=ann", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8",
              "--locale=C", "--no-sync"});
    server_.setStandardErrorFile(folder_.filePath("log"));
    server_.start(programs() + "postgres", {"-D", "data", "-F", "-h", "", "-p", "5432", "-k", folder_.path()});
    const auto isReady = [this] {
        return QProcess::execute(programs() + "pg_isready", {"--quiet", "--dbname", address({})}) == 0;
    };
    if (!QTest::qWaitFor(isReady, 120'000)) {
        throw std::runtime_error(readBytes(folder_.filePath("log").toStdString()));
    }
}

QString PostgresqlServer::address(const QString& password) const {
    const QString login = password.isEmpty() ? "ann" : "ann:" + QUrl::toPercentEncoding(password);
    return "postgresql://" + login + '@' + QUrl::toPercentEncoding(folder_.path()) + ":5432/postgres";
}

QString PostgresqlServer::run(const QString& sql) const {
    QProcess client;
    const QString connection = address(password_) + "?client_encoding=UTF8";
    return outputOf(client, "psql", {"--no-psqlrc", "--quiet", "-At", "--set=ON_ERROR_STOP=1", connection}, sql);
}

void PostgresqlServer::stopAtOnce() {
    if (server_.state() == QProcess::Running) {
        kill(static_cast<pid_t>(server_.processId()), SIGQUIT);
        server_.waitForFinished(-1);
    }
}

} // namespace tabscope::test
