#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace tabscope::test {

/// A PostgreSQL server of the test's own. Its files and its only socket are in a temporary folder.
class PostgresqlServer {
public:
    /// The folder of Debian's newest server programs. Empty if there are none.
    static QString programs();

    /// Throws if it does not start.
    explicit PostgresqlServer(QString password);
    ~PostgresqlServer() { stopAtOnce(); }

    /// Of the database "postgres", for the user "ann". An empty password is left out.
    QString address(const QString& password) const;
    /// Returns what the statements print. Throws if one fails.
    QString run(const QString& sql) const;
    /// Drops every connection, as a crash would.
    void stopAtOnce();

private:
    QString password_;
    QTemporaryDir folder_;
    QProcess server_;
};

} // namespace tabscope::test
