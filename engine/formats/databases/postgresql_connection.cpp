#include "engine/formats/databases/postgresql_connection.h"

#include "engine/formats/databases/address.h"
#include "engine/formats/databases/table_choice.h"
#include "engine/formats/records/unicode.h"

#include <poll.h>

#include <array>
#include <chrono>
#include <vector>

namespace tabscope {
namespace {

constexpr std::chrono::seconds longestConnecting(20);

/// The settings fix how values are spelled, and make a table's rows come in the same order each time.
constexpr const char* beginReading =
    "BEGIN READ ONLY; SET LOCAL client_encoding = 'UTF8'; SET LOCAL DateStyle = 'ISO'; "
    "SET LOCAL extra_float_digits = 3; SET LOCAL synchronize_seqscans = off";

/// The first line of one of libpq's messages, to go inside a sentence.
std::string causeIn(std::string_view message) {
    message = message.substr(0, message.find('\n'));
    return validUtf8(message.substr(0, message.find_last_not_of(". ") + 1));
}

std::string_view fieldOf(const PGresult* result, int field) {
    const char* text = PQresultErrorField(result, field);
    return text != nullptr ? text : "";
}

} // namespace

PostgresqlConnection::PostgresqlConnection(const TableSource& source, RunContext& context)
    : name_(source.name()), context_(context) {
    if (!isPostgresqlAddress(source.path.string())) {
        // Neither the address nor libpq's complaint is repeated: a password may be hiding in what is wrong with it.
        throw Error(Message::tr("This is not a valid PostgreSQL address. Write it as "
                                "postgresql://USER@HOST:PORT/DATABASE, with special characters percent-encoded."));
    }
    context_.report(Message::tr("Connecting to %1").with(name_), 0);
    connect(source);
    complete(PQsendQuery(connection_.get(), beginReading));
}

PostgresqlConnection::~PostgresqlConnection() {
    if (PQtransactionStatus(connection_.get()) == PQTRANS_ACTIVE) {
        std::array<char, 256> ignored{};
        PGcancel* request = PQgetCancel(connection_.get());
        PQcancel(request, ignored.data(), ignored.size());
        PQfreeCancel(request);
    }
}

void PostgresqlConnection::connect(const TableSource& source) {
    // The address overrides what comes before it. The probes notice, within a minute, a network that has gone silent.
    std::vector keywords{"fallback_application_name", "keepalives_idle", "keepalives_interval", "keepalives_count",
                         "dbname"};
    std::vector values{"tabscope", "30", "10", "3", source.path.c_str()};
    for (const auto& [keyword, password] : source.passwords) {
        keywords.push_back(keyword.c_str());
        values.push_back(password.c_str());
    }
    keywords.push_back(nullptr);
    values.push_back(nullptr);
    connection_.reset(PQconnectStartParams(keywords.data(), values.data(), 1));
    PGconn* connection = connection_.get();
    if (connection == nullptr) {
        throw std::bad_alloc();
    }
    PQsetNoticeProcessor(connection, [](void*, const char*) {}, nullptr);

    const auto deadline = std::chrono::steady_clock::now() + longestConnecting;
    PostgresPollingStatusType state = PGRES_POLLING_WRITING;
    while (state != PGRES_POLLING_OK && state != PGRES_POLLING_FAILED && PQstatus(connection) != CONNECTION_BAD) {
        if (poll(state == PGRES_POLLING_READING ? POLLIN : POLLOUT)) {
            state = PQconnectPoll(connection);
        } else if (std::chrono::steady_clock::now() > deadline) {
            throw Error(Message::tr("The server of “%1” did not answer within %2 seconds. Check its host and port.")
                            .with(name_, longestConnecting.count()));
        }
    }
    if (PQconnectionNeedsPassword(connection) != 0 && state != PGRES_POLLING_OK) {
        throw Error(Message::tr("The database “%1” needs a password, and passwords are never saved. Give it when you "
                                "connect, in PGPASSWORD, or in the file ~/.pgpass.")
                        .with(name_));
    }
    if (state != PGRES_POLLING_OK) {
        throw Error(Message::tr("Cannot connect to the database “%1”: %2. Check the address and the password.")
                        .with(name_, causeIn(PQerrorMessage(connection))));
    }
}

bool PostgresqlConnection::poll(short events) {
    constexpr int milliseconds = 50;
    context_.checkpoint();
    pollfd socket{.fd = PQsocket(connection_.get()), .events = events, .revents = 0};
    return ::poll(&socket, 1, milliseconds) > 0;
}

PostgresqlResult PostgresqlConnection::nextResult() {
    while (PQisBusy(connection_.get()) != 0) {
        if (poll(POLLIN) && PQconsumeInput(connection_.get()) == 0) {
            throw failure(nullptr);
        }
    }
    PostgresqlResult result(PQgetResult(connection_.get()), PQclear);
    const ExecStatusType status = PQresultStatus(result.get());
    if (result && status != PGRES_COMMAND_OK && status != PGRES_SINGLE_TUPLE && status != PGRES_TUPLES_OK) {
        throw failure(result.get());
    }
    return result;
}

PostgresqlResult PostgresqlConnection::complete(int sent) {
    PostgresqlResult last(nullptr, PQclear);
    while (PostgresqlResult result = sent != 0 ? nextResult() : PostgresqlResult(nullptr, PQclear)) {
        last = std::move(result);
    }
    if (!last) {
        throw failure(nullptr);
    }
    return last;
}

PostgresqlResult PostgresqlConnection::prepare(const std::string& sql) {
    context_.report(Message::tr("Reading %1").with(name_), 0);
    // Unlike a plain query, a prepared one cannot hold a second statement, such as COMMIT.
    complete(PQsendPrepare(connection_.get(), "", sql.c_str(), 0, nullptr));
    PostgresqlResult description = complete(PQsendDescribePrepared(connection_.get(), ""));
    if (PQnfields(description.get()) == 0) {
        throw notAQuery();
    }
    return description;
}

void PostgresqlConnection::forEachRow(FunctionRef<void(const PGresult&)> visit) {
    if (PQsendQueryPrepared(connection_.get(), "", 0, nullptr, nullptr, nullptr, 0) == 0) {
        throw failure(nullptr);
    }
    PQsetSingleRowMode(connection_.get());
    bool confirmed = false;
    while (const PostgresqlResult result = nextResult()) {
        confirmed = PQresultStatus(result.get()) == PGRES_TUPLES_OK;
        if (!confirmed) {
            visit(*result);
        }
    }
    if (!confirmed) {
        throw failure(nullptr);
    }
}

Error PostgresqlConnection::failure(const PGresult* result) const {
    constexpr std::string_view writeInReadOnlyTransaction = "25006";
    if (PQstatus(connection_.get()) == CONNECTION_BAD || fieldOf(result, PG_DIAG_SEVERITY_NONLOCALIZED) == "FATAL") {
        return Error(Message::tr("The connection to the database “%1” was lost before all rows had arrived, so none "
                                 "were used. Try again.")
                         .with(name_));
    }
    if (fieldOf(result, PG_DIAG_SQLSTATE) == writeInReadOnlyTransaction) {
        return notAQuery();
    }
    const std::string_view fromServer = fieldOf(result, PG_DIAG_MESSAGE_PRIMARY);
    return Error(Message::tr("Cannot read “%1”: %2.")
                     .with(name_, causeIn(fromServer.empty() ? PQerrorMessage(connection_.get()) : fromServer)));
}

} // namespace tabscope
