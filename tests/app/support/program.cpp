#include "tests/app/support/program.h"

#include <QFileInfo>
#include <QProcess>

namespace tabscope::test {
namespace {

Outcome run(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

QString cliPath() {
    return TABSCOPE_CLI;
}

Outcome runCli(const QStringList& arguments, const QByteArray& input) {
    return run(cliPath(), arguments, input);
}

Outcome runShell(const QString& line) {
    return run("sh", {"-c", "PATH=\"$0:$PATH\"; " + line, QFileInfo(cliPath()).path()}, {});
}

} // namespace tabscope::test
