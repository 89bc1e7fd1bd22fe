#include "sqlite/database.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <array>
#include <fstream>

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

/// Even a reader creates the side files of a database in WAL mode, and leaves them behind. Where they don't exist yet,
/// nobody is writing, and `immutable` reads without them.
std::string read_only_uri(const std::filesystem::path& file) {
    constexpr std::size_t mode_offset = 18;
    constexpr char wal_mode = 2;
    std::array<char, mode_offset + 1> header{};
    std::ifstream(file, std::ios::binary).read(header.data(), header.size());
    std::error_code ignored;
    const std::string path = std::filesystem::weakly_canonical(std::filesystem::absolute(file), ignored);
    std::string uri = "file:";
    for (const unsigned char letter : path)
        uri += fmt::format("%{:02x}", letter);
    return header.back() == wal_mode && !std::filesystem::exists(path + "-wal", ignored) ? uri + "?immutable=1" : uri;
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

Query& Query::reset() {
    check(sqlite3_reset(statement_.get()));
    bound_ = 0;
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
    sqlite3* connection = nullptr;
    const int status =
        access == Access::read_only
            ? sqlite3_open_v2(read_only_uri(file).c_str(), &connection, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, nullptr)
            : sqlite3_open_v2(file.c_str(), &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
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
