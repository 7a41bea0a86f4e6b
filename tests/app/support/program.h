#pragma once

#include <QStringList>

namespace tabscope::test {

struct Outcome {
    int status = -1; ///< -1 if it crashed or was killed.
    QString output;
    QString errors;
};

/// The path of `tabscope-cli`.
QString cliPath();
/// Runs it to its end.
Outcome runCli(const QStringList& arguments, const QByteArray& input = {});
/// Runs a line in the shell, with `tabscope-cli` on the path.
Outcome runShell(const QString& line);

} // namespace tabscope::test
