#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace welkin::sqlite {

/// What everything in this module throws. The message names the file and the cause.
class Error : public std::runtime_error {
public:
    Error(const std::string& message, bool is_damage) : std::runtime_error(message), damaged(is_damage) {}

    /// The file's content is at fault, rather than the disk, a lock or a permission.
    bool damaged;
};

/// One run of an SQL statement, which must end before its Database does.
class Query {
public:
    // Each call fills the next `?`. The bytes must outlive the query.
    Query& bind(std::int64_t value);
    Query& bind_blob(std::string_view bytes);

    /// Makes it ready for new values and another run.
    Query& reset();

    /// Moves to the next row. False when there is none.
    bool step();
    std::int64_t integer(int column) const;
    /// Valid until the next step.
    std::string_view bytes(int column) const;

private:
    friend class Database;
    Query(sqlite3* connection, const char* sql);
    void check(int status) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
};

enum class Access { read_only, create };

/// A connection, for one thread at a time. It waits a few seconds for other programs' locks.
class Database {
public:
    Database(const std::filesystem::path& file, Access access);

    /// Runs one or more statements and ignores their rows.
    void execute(const char* sql);
    Query query(const char* sql) { return {connection_.get(), sql}; }

private:
    friend class Transaction;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

/// Holds the write lock, and rolls back unless committed.
class Transaction {
public:
    explicit Transaction(Database& database) : database_(database) { database_.execute("BEGIN IMMEDIATE"); }
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { database_.execute("COMMIT"); }

private:
    Database& database_;
};

} // namespace welkin::sqlite
