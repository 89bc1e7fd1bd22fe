#include "media/cache.h"
#include "media/library.h"
#include "platform/files.h"
#include "sqlite/database.h"
#include "support/files.h"
#include "wire/digest.h"

#include <gmock/gmock.h>

#include <thread>

namespace welkin::media {
namespace {

namespace fs = std::filesystem;

class Storage : public testing::Test {
protected:
    void write(const std::string& name, std::string_view bytes) {
        fs::create_directories((folder_ / name).parent_path());
        platform::write_file(folder_ / name, bytes);
    }
    static void store(Cache& cache, std::string_view bytes) { cache.store({&bytes, 1}); }
    static std::optional<std::string> find(Cache& cache, std::string_view bytes) {
        return cache.find(std::array{wire::sha1(bytes)}).at(0);
    }
    void tamper(const char* sql) { sqlite::Database(file_, sqlite::Access::create).execute(sql); }

    test::ScratchFolder folder_;
    const fs::path file_ = folder_ / "new/cache.sqlite";
};

TEST_F(Storage, LibraryPrefersPacksThenTheGameThenTheBase) {
    write("pack/a", "pack");
    for (const std::string name : {"a", "b", "c"})
        write("base/" + name, "base");
    Library library;
    library.add_folder(folder_ / "pack", Priority::texture_pack);
    library.add("a", "game");
    library.add("b", "game");
    library.add_folder(folder_ / "base", Priority::base);
    EXPECT_EQ(*library.find("a"), "pack");
    EXPECT_EQ(*library.find("b"), "game");
    EXPECT_EQ(*library.find("c"), "base");
}

TEST_F(Storage, LibraryKnowsOnlyTheNamesItListed) {
    write("outside", "secret");
    write("mod/a", "parent");
    write("mod/sub/a", "child");
    write("mod/sub/b", "child");
    write("mod/_old/c", "skipped");
    write("mod/gone", "deleted");
    fs::create_directory_symlink(folder_ / "mod", folder_ / "mod/sub/loop");
    Library library;
    library.add_folder(folder_ / "mod", Priority::game);
    library.add_folder(folder_ / "missing", Priority::game);
    fs::remove(folder_ / "mod/gone");

    EXPECT_EQ(*library.find("a"), "parent");
    EXPECT_TRUE(library.contains("b"));
    for (const std::string& name : std::vector<std::string>{"c", "gone", "sub/b", "../outside", folder_ / "outside"})
        EXPECT_EQ(library.find(name), nullptr) << name;
}

TEST_F(Storage, LibraryKeepsImagesUntilTheirFileIsReplaced) {
    Library library;
    library.add("a.png", encode_png(Image({1, 1})));
    const auto first = library.image("a.png");
    EXPECT_EQ(library.image("a.png"), first);
    library.add("a.png", encode_png(Image({2, 1})));
    EXPECT_EQ(library.image("a.png")->size.x, 2);
}

TEST_F(Storage, ArrivalsNameEachLateFileOnce) {
    Library library;
    library.add("early.png", "");
    Arrivals arrivals(library);
    EXPECT_FALSE(arrivals.poll());
    library.add("late.png", "");
    EXPECT_TRUE(arrivals.poll());
    EXPECT_TRUE(arrivals.affect("early.png^(late.png^[invert:r)"));
    EXPECT_FALSE(arrivals.affect("early.png"));
    EXPECT_FALSE(arrivals.poll());
    EXPECT_FALSE(arrivals.affect("late.png"));
}

TEST_F(Storage, CacheEvictsWhatHasGoneUnusedLongest) {
    constexpr int limit = 1'000'000;
    const auto file = [](char letter) { return std::string(100'000, letter); };
    Cache(file_, limit).store_result("unused", file('?'));
    Cache(file_, limit).store_result("used", file('!'));
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        Cache writer(file_, limit);
        store(writer, file(letter));
        Cache reader(file_, limit);
        EXPECT_EQ(find(reader, file('a')), file('a'));
        EXPECT_EQ(reader.find_result("used"), file('!'));
    }
    Cache cache(file_, limit);
    std::string kept;
    for (char letter = 'a'; letter <= 'z'; ++letter)
        kept += find(cache, file(letter)) ? std::string{letter} : "";
    EXPECT_THAT(kept, testing::MatchesRegex("at?uvwxyz"));
    EXPECT_EQ(cache.find_result("unused"), std::nullopt);
    EXPECT_LT(fs::file_size(file_), limit + 150'000);
}

TEST_F(Storage, CacheOfVersionOneOpensWholeAndCanBeEvicted) {
    const std::string old(300'000, 'o');
    fs::create_directories(file_.parent_path());
    tamper("CREATE TABLE files (sha1 BLOB PRIMARY KEY, bytes BLOB);"
           "CREATE TABLE results (recipe BLOB PRIMARY KEY, sha1 BLOB, bytes BLOB); PRAGMA user_version = 1");
    {
        sqlite::Database database(file_, sqlite::Access::create);
        for (const std::string& bytes : {old, old + '2'})
            database.query("INSERT INTO files VALUES (?, ?)").bind_blob(wire::sha1(bytes)).bind_blob(bytes).step();
        database.query("INSERT INTO results VALUES (?, ?, ?)")
            .bind_blob("r")
            .bind_blob(wire::sha1("x"))
            .bind_blob("x")
            .step();
    }
    for (int visit = 0; visit < 2; ++visit) {
        Cache cache(file_, 500'000);
        EXPECT_EQ(find(cache, old), old);
        EXPECT_EQ(cache.find_result("r"), "x");
    }
    Cache cache(file_, 500'000);
    const auto count = [&] {
        sqlite::Database database(file_, sqlite::Access::read_only);
        sqlite::Query query = database.query("SELECT count(*) FROM files");
        return query.step() ? query.integer(0) : 0;
    };
    EXPECT_EQ(count(), 2);
    store(cache, "new");
    EXPECT_EQ(find(cache, old + '2'), std::nullopt);
    EXPECT_EQ(find(cache, old), old);
}

TEST_F(Storage, CacheOutlivesTheProgram) {
    const std::string_view files[] = {"", {"a\0b", 3}};
    Cache(file_).store(files);
    Cache(file_).store_result("recipe", "result");
    Cache cache(file_);
    for (const std::string_view bytes : files)
        EXPECT_EQ(find(cache, bytes), bytes);
    EXPECT_EQ(find(cache, "other"), std::nullopt);
    EXPECT_EQ(cache.find_result("recipe"), "result");
}

TEST_F(Storage, CacheReplacesAnAlteredEntry) {
    Cache cache(file_);
    store(cache, "a");
    tamper("UPDATE files SET bytes = x'62'");
    EXPECT_EQ(find(cache, "a"), std::nullopt);
    store(cache, "a");
    EXPECT_EQ(find(cache, "a"), "a");
}

TEST_F(Storage, CacheStartsAgainWhenDamagedOrOfAnotherVersion) {
    const std::function<void()> mishaps[] = {
        [&] { platform::write_file(file_, std::string(5000, 'x')); },
        [&] { platform::write_file(file_, platform::read_file(file_).substr(0, 4096) + std::string(16384, 'x')); },
        [&] { tamper("PRAGMA user_version = 99"); },
    };
    Cache(file_).store({});
    for (const auto& mishap : mishaps) {
        mishap();
        Cache cache(file_);
        EXPECT_EQ(find(cache, "a"), std::nullopt);
        store(cache, "a");
        EXPECT_EQ(find(cache, "a"), "a");
    }
}

TEST_F(Storage, UnusableCacheNamesItsFile) {
    fs::create_directories(file_);
    EXPECT_THAT([&] { Cache{file_}; }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(file_.string())));
}

TEST_F(Storage, TwoClientsShareACache) {
    const auto client = [&](const std::string& name) {
        Cache cache(file_);
        for (int i = 0; i < 20; ++i)
            store(cache, name + std::to_string(i));
    };
    std::thread other(client, "a");
    client("b");
    other.join();
    Cache cache(file_);
    for (int i = 0; i < 20; ++i)
        for (const std::string& bytes : {"a" + std::to_string(i), "b" + std::to_string(i)})
            EXPECT_EQ(find(cache, bytes), bytes);
}

} // namespace
} // namespace welkin::media
