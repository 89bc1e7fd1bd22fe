#include "sqlite/database.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace welkin::sqlite {
namespace {

constexpr int lock_wait_ms = 10'000;

[[noreturn]] void fail(const char* file, sqlite3* connection) {
    const int code = sqlite3_errcode(connection);
    throw Error(fmt::format("{}: {}", file, sqlite3_errmsg(connection)),
                code == SQLITE_CORRUPT || code == SQLITE_NOTADB);
}

[[noreturn]] void fail(sqlite3* connection) {
    fail(sqlite3_db_filename(connection, "main"), connection);
}

} // namespace

Query::Query(sqlite3* connection, const char* sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(connection, sql, -1, &statement, nullptr) != SQLITE_OK)
        fail(connection);
    statement_.reset(statement);
}

void Query::check(int status) const {
    if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        fail(sqlite3_db_handle(statement_.get()));
}

Query& Query::bind(std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), ++bound_, value));
    return *this;
}

Query& Query::bind_blob(std::string_view bytes) {
    // A null pointer would bind NULL.
    const char* data = bytes.empty() ? "" : bytes.data();
    check(sqlite3_bind_blob64(statement_.get(), ++bound_, data, bytes.size(), SQLITE_STATIC));
    return *this;
}

bool Query::step() {
    const int status = sqlite3_step(statement_.get());
    check(status);
    return status == SQLITE_ROW;
}

std::int64_t Query::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Query::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(const std::filesystem::path& file, Access access) : connection_(nullptr, sqlite3_close) {
    const int flags = access == Access::read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(file.c_str(), &connection, flags, nullptr);
    connection_.reset(connection);
    if (status != SQLITE_OK)
        fail(file.c_str(), connection);
    sqlite3_busy_timeout(connection, lock_wait_ms);
}

void Database::execute(const char* sql) {
    if (sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK)
        fail(connection_.get());
}

Transaction::~Transaction() {
    if (sqlite3_get_autocommit(database_.connection_.get()) == 0)
        sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

} // namespace welkin::sqlite
