#pragma once

#include "engine/core/function_ref.h"
#include "engine/core/run_context.h"
#include "engine/formats/table_source.h"

#include <libpq-fe.h>

namespace tabscope {

using PostgresqlResult = std::unique_ptr<PGresult, void (*)(PGresult*)>;

/// One read-only transaction, which is never committed. Every wait for the server can be cancelled.
class PostgresqlConnection {
public:
    PostgresqlConnection(const TableSource& source, RunContext& context);
    PostgresqlConnection(const PostgresqlConnection&) = delete;
    PostgresqlConnection& operator=(const PostgresqlConnection&) = delete;
    /// Stops a query that is still running, which the server would otherwise finish for nobody.
    ~PostgresqlConnection();

    /// Has the server parse one statement, and returns the names and types of its columns.
    PostgresqlResult prepare(const std::string& sql);
    /// Runs the prepared statement, and passes each row as a result of its own. Returns only if the server has
    /// confirmed that there are no more.
    void forEachRow(FunctionRef<void(const PGresult&)> visit);

private:
    void connect(const TableSource& source);
    /// Waits a moment for the socket, and says whether it is ready.
    bool poll(short events);
    /// Null once the command is complete.
    PostgresqlResult nextResult();
    /// Takes the return value of a PQsend function, and waits for the last result.
    PostgresqlResult complete(int sent);
    Error failure(const PGresult* result) const;

    std::string name_;
    RunContext& context_;
    std::unique_ptr<PGconn, void (*)(PGconn*)> connection_{nullptr, PQfinish};
};

} // namespace tabscope
