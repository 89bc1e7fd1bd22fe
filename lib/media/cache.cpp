#include "media/cache.h"

#include "sqlite/database.h"
#include "wire/digest.h"

namespace welkin::media {
namespace {

constexpr int format_version = 1;

std::int64_t version_of(sqlite::Database& database) {
    sqlite::Query query = database.query("PRAGMA user_version");
    query.step();
    return query.integer(0);
}

void create_tables(sqlite::Database& database) {
    sqlite::Transaction transaction(database);
    if (version_of(database) == format_version)
        return; // Another program got there first.
    database.execute("DROP TABLE IF EXISTS files; DROP TABLE IF EXISTS results;"
                     "CREATE TABLE files (sha1 BLOB PRIMARY KEY, bytes BLOB);"
                     "CREATE TABLE results (recipe BLOB PRIMARY KEY, sha1 BLOB, bytes BLOB)");
    database.execute(("PRAGMA user_version = " + std::to_string(format_version)).c_str());
    transaction.commit();
}

/// Takes a query for a digest and its bytes.
std::optional<std::string> verified(sqlite::Query& query) {
    if (query.step() && wire::sha1(query.bytes(1)) == query.bytes(0))
        return std::string(query.bytes(1));
    return std::nullopt;
}

} // namespace

template <typename Action>
auto Cache::with_repair(const Action& action) {
    const std::scoped_lock lock(mutex_);
    try {
        open();
        return action();
    } catch (const sqlite::Error& error) {
        if (!error.damaged)
            throw;
    }
    database_.reset();
    std::filesystem::remove(file_);
    open();
    return action();
}

Cache::Cache(std::filesystem::path file) : file_(std::move(file)) {
    std::filesystem::create_directories(std::filesystem::absolute(file_).parent_path());
    with_repair([] {});
}

Cache::~Cache() = default;

void Cache::open() {
    if (database_)
        return;
    auto database = std::make_unique<sqlite::Database>(file_, sqlite::Access::create);
    // Nothing waits for the disk: whatever a power cut damages is noticed on reading, and fetched again.
    database->execute("PRAGMA synchronous = OFF");
    if (version_of(*database) != format_version)
        create_tables(*database);
    database_ = std::move(database);
}

std::optional<std::string> Cache::find(std::string_view sha1) {
    return with_repair(
        [&] { return verified(database_->query("SELECT sha1, bytes FROM files WHERE sha1 = ?").bind_blob(sha1)); });
}

void Cache::store(std::span<const std::string_view> files) {
    with_repair([&] {
        sqlite::Transaction transaction(*database_);
        for (const std::string_view bytes : files)
            database_->query("REPLACE INTO files VALUES (?, ?)").bind_blob(wire::sha1(bytes)).bind_blob(bytes).step();
        transaction.commit();
    });
}

std::optional<std::string> Cache::find_result(std::string_view recipe) {
    return with_repair([&] {
        return verified(database_->query("SELECT sha1, bytes FROM results WHERE recipe = ?").bind_blob(recipe));
    });
}

void Cache::store_result(std::string_view recipe, std::string_view result) {
    with_repair([&] {
        const std::string sha1 = wire::sha1(result);
        sqlite::Query query = database_->query("REPLACE INTO results VALUES (?, ?, ?)");
        query.bind_blob(recipe).bind_blob(sha1).bind_blob(result).step();
    });
}

} // namespace welkin::media
