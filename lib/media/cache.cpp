#include "media/cache.h"

#include "sqlite/database.h"
#include "wire/digest.h"

namespace welkin::media {
namespace {

constexpr int format_version = 2;

std::int64_t number(sqlite::Database& database, const char* sql) {
    sqlite::Query query = database.query(sql);
    query.step();
    return query.integer(0);
}

void bring_up_to_date(sqlite::Database& database) {
    sqlite::Transaction transaction(database);
    const std::int64_t version = number(database, "PRAGMA user_version");
    if (version == format_version)
        return; // Another program got there first.
    if (version != 1)
        database.execute("DROP TABLE IF EXISTS files; DROP TABLE IF EXISTS results;"
                         "CREATE TABLE files (sha1 BLOB PRIMARY KEY, bytes BLOB);"
                         "CREATE TABLE results (recipe BLOB PRIMARY KEY, sha1 BLOB, bytes BLOB)");
    // A table apart, as SQLite would rewrite a whole file to change a column beside it.
    database.execute("DROP TABLE IF EXISTS uses;"
                     "CREATE TABLE uses (key BLOB PRIMARY KEY, time INTEGER) WITHOUT ROWID;"
                     "INSERT INTO uses SELECT sha1, 0 FROM files UNION SELECT recipe, 0 FROM results");
    database.execute(("PRAGMA user_version = " + std::to_string(format_version)).c_str());
    transaction.commit();
}

void evict(sqlite::Database& database, std::int64_t max_bytes) {
    const auto bytes_in_use = [&] {
        return (number(database, "PRAGMA page_count") - number(database, "PRAGMA freelist_count")) *
               number(database, "PRAGMA page_size");
    };
    if (bytes_in_use() <= max_bytes)
        return;
    // Freed pages are used again, and need not be wiped.
    database.execute("PRAGMA secure_delete = OFF");
    sqlite::Query oldest = database.query("SELECT key FROM uses ORDER BY time");
    // Further than needed, so that a full cache doesn't sort its keys for every store.
    while (bytes_in_use() > max_bytes / 10 * 9 && oldest.step()) {
        const std::string key(oldest.bytes(0));
        for (const char* sql : {"DELETE FROM files WHERE sha1 = ?", "DELETE FROM results WHERE recipe = ?",
                                "DELETE FROM uses WHERE key = ?"})
            database.query(sql).bind_blob(key).step();
    }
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

template <typename Action>
void Cache::write(const Action& action, bool stores) {
    with_repair([&] {
        sqlite::Transaction transaction(*database_);
        action();
        sqlite::Query use = database_->query("REPLACE INTO uses VALUES (?, ?)");
        for (const auto& [key, time] : uses_)
            use.reset().bind_blob(key).bind(time).step();
        if (stores)
            evict(*database_, max_bytes_);
        transaction.commit();
        uses_.clear();
    });
}

Cache::Cache(std::filesystem::path file, std::int64_t max_bytes) : file_(std::move(file)), max_bytes_(max_bytes) {
    std::filesystem::create_directories(std::filesystem::absolute(file_).parent_path());
    with_repair([] {});
}

Cache::~Cache() {
    try {
        if (!uses_.empty())
            write([] {}, false);
    } catch (const std::runtime_error&) {
        // Then those files only seem older than they are.
    }
}

void Cache::open() {
    if (database_)
        return;
    auto database = std::make_unique<sqlite::Database>(file_, sqlite::Access::create);
    // Nothing waits for the disk: whatever a power cut damages is noticed on reading, and fetched again.
    database->execute("PRAGMA synchronous = OFF");
    if (number(*database, "PRAGMA user_version") != format_version)
        bring_up_to_date(*database);
    database_ = std::move(database);
}

void Cache::note_use(std::string_view key) {
    using namespace std::chrono;
    uses_[std::string(key)] = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
}

std::vector<std::optional<std::string>> Cache::find(std::span<const std::string> hashes) {
    return with_repair([&] {
        // While this one is open the read lock stays, and SQLite needn't take it again for each file.
        sqlite::Query lock = database_->query("SELECT 1 FROM sqlite_schema");
        lock.step();
        sqlite::Query query = database_->query("SELECT sha1, bytes FROM files WHERE sha1 = ?");
        std::vector<std::optional<std::string>> files;
        for (const std::string& sha1 : hashes)
            if (files.emplace_back(verified(query.reset().bind_blob(sha1))))
                note_use(sha1);
        return files;
    });
}

void Cache::store(std::span<const std::string_view> files) {
    write([&] {
        sqlite::Query query = database_->query("REPLACE INTO files VALUES (?, ?)");
        for (const std::string_view bytes : files) {
            const std::string sha1 = wire::sha1(bytes);
            query.reset().bind_blob(sha1).bind_blob(bytes).step();
            note_use(sha1);
        }
    });
}

std::optional<std::string> Cache::find_result(std::string_view recipe) {
    return with_repair([&] {
        auto result = verified(database_->query("SELECT sha1, bytes FROM results WHERE recipe = ?").bind_blob(recipe));
        if (result)
            note_use(recipe);
        return result;
    });
}

void Cache::store_result(std::string_view recipe, std::string_view result) {
    write([&] {
        const std::string sha1 = wire::sha1(result);
        sqlite::Query query = database_->query("REPLACE INTO results VALUES (?, ?, ?)");
        query.bind_blob(recipe).bind_blob(sha1).bind_blob(result).step();
        note_use(recipe);
    });
}

} // namespace welkin::media
