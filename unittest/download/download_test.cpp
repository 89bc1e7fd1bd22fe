#include "game/media_download.h"
#include "support/files.h"
#include "testhttp/web_server.h"
#include "testserver/visitor.h"
#include "wire/digest.h"
#include "wire/reader.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;
using Files = std::map<std::string, std::string>;

std::string path_of(const std::string& bytes) {
    std::string path = "/";
    for (const unsigned char byte : wire::sha1(bytes))
        path += fmt::format("{:02x}", byte);
    return path;
}

/// A mirror that lists these files, and answers for each with `answer`.
WebServer::Site mirror_of(
    const Files& files,
    const WebServer::Site& answer = [](const std::string& bytes) { return WebServer::reply(bytes); }) {
    std::string index("MTHS\0\1", 6);
    Files answers;
    for (const auto& [name, bytes] : files) {
        index += wire::sha1(bytes);
        answers[path_of(bytes)] = answer(bytes);
    }
    answers["/index.mth"] = WebServer::reply(index);
    return [answers](const std::string& path) {
        return answers.contains(path) ? answers.at(path) : WebServer::reply("", 404);
    };
}

Files numbered(int count, std::string_view ending) {
    Files files;
    for (int number = 0; number < count; ++number)
        files[fmt::format("{}{}", number, ending)] = fmt::format("content {}", number);
    return files;
}

/// Stands in for the game server.
class Download : public testing::Test, public net::Transport {
protected:
    void send(net::Outgoing packet) override {
        wire::Reader in(packet.bytes);
        ASSERT_EQ(in.u16(), 0x40);
        for (int count = in.u16(); count > 0; --count)
            unanswered_.push_back(asked_.emplace_back(in.string16()));
    }
    std::vector<std::string> receive() override { return {}; }

    void join(const Files& files, const std::string& mirrors = "") {
        net::message::MediaList list{.mirrors = mirrors};
        for (const auto& [name, bytes] : files)
            list.entries.push_back({name, wire::sha1(bytes)});
        files_ = files;
        asked_.clear();
        library_ = std::make_shared<media::Library>();
        download_.emplace(list, library_, cache_, workers_);
    }

    void run_until(const std::function<bool()>& condition) {
        ASSERT_TRUE(eventually([&] {
            if (answering_)
                for (const std::string& name : std::exchange(unanswered_, {}))
                    download_->receive({{{name, files_[name]}}});
            download_->update(0, *this);
            return condition();
        }));
    }

    void expect_all_to_arrive() {
        download_->start_trickle();
        run_until([&] { return download_->idle(); });
        for (const auto& [name, bytes] : files_)
            EXPECT_THAT(library_->find(name), testing::Pointee(bytes)) << name;
    }

    bool is_cached(const std::string& bytes) { return cache_->find(std::array{wire::sha1(bytes)})[0].has_value(); }

    ScratchFolder folder_;
    std::shared_ptr<media::Cache> cache_ = game::open_cache(folder_ / "cache");
    platform::Workers workers_;
    std::shared_ptr<media::Library> library_;
    std::optional<game::MediaDownload> download_;
    Files files_;
    std::vector<std::string> asked_;
    std::vector<std::string> unanswered_;
    bool answering_ = true;
};

TEST_F(Download, AsksOnceForEachContentAndNeverAgain) {
    join({{"a.png", "same"}, {"b.png", "same"}, {"c.ogg", "other"}});
    expect_all_to_arrive();
    EXPECT_THAT(asked_, UnorderedElementsAre("a.png", "c.ogg"));
    EXPECT_EQ(download_->bytes_received(), 9);
    ASSERT_TRUE(eventually([&] { return is_cached("same") && is_cached("other"); }));

    const WebServer mirror(mirror_of(files_));
    join(files_, mirror.url());
    expect_all_to_arrive();
    EXPECT_THAT(asked_, IsEmpty());
    EXPECT_THAT(mirror.requests(), IsEmpty());
}

TEST_F(Download, LeavesOutAWrongFileButNotItsTwin) {
    join({{"a.png", "same"}, {"b.png", "same"}});
    files_["a.png"] = "changed on the server's disk";
    download_->receive({{{"unasked.png", ""}}});
    run_until([&] { return download_->idle(); });
    EXPECT_THAT(library_->names_ending(""), ElementsAre("b.png"));
}

TEST_F(Download, AsksForAWaveOnlyOnceTheLastIsIn) {
    answering_ = false;
    join(numbered(100, ".png"));
    run_until([&] { return !asked_.empty(); });
    download_->receive({{{asked_[0], files_[asked_[0]]}}});
    download_->update(1, *this);
    EXPECT_THAT(asked_, SizeIs(64));
    answering_ = true;
    expect_all_to_arrive();
}

TEST_F(Download, SoundsTrickleInLaterUnlessHurried) {
    Files files = numbered(50, ".ogg");
    files["a.png"] = "picture";
    join(files);
    run_until([&] { return download_->urgent_files_left() == 0; });
    EXPECT_THAT(asked_, ElementsAre("a.png"));

    answering_ = false;
    download_->start_trickle();
    run_until([&] { return !unanswered_.empty(); });
    EXPECT_THAT(unanswered_, SizeIs(4));
    download_->update(60, *this);
    EXPECT_THAT(unanswered_, SizeIs(8));
    for (const auto& [name, bytes] : files)
        EXPECT_EQ(download_->hurry(name), name != "a.png");
    run_until([&] { return unanswered_.size() == 50; });
    answering_ = true;
    expect_all_to_arrive();
}

TEST_F(Download, TakesEachFileFromTheFirstMirrorThatHasItRight) {
    const WebServer liar(mirror_of({{"", "1"}}, [](const std::string&) { return WebServer::reply("2"); }));
    const WebServer broken([](const std::string&) { return WebServer::reply("<html>"); });
    const WebServer good(mirror_of({{"a", "1"}, {"b", "2"}}));
    join({{"a.png", "1"}, {"b.ogg", "2"}, {"c.png", "3"}},
         fmt::format("{}, file://{}/,,{} ,{}", liar.url(), folder_.path().string(), broken.url(), good.url()));
    expect_all_to_arrive();
    EXPECT_THAT(asked_, ElementsAre("c.png"));
    EXPECT_THAT(liar.requests(), SizeIs(2));
    EXPECT_THAT(broken.requests(), SizeIs(1));
    EXPECT_THAT(good.requests(), SizeIs(3));
    EXPECT_TRUE(eventually([&] { return is_cached("1"); }));
}

TEST_F(Download, GivesUpOnAMirrorThatStalls) {
    const Files files = numbered(200, ".png");
    const WebServer stalling(mirror_of(files, [](const std::string&) { return ""; }));
    join(files, stalling.url());
    expect_all_to_arrive();
    EXPECT_THAT(asked_, SizeIs(200));
    EXPECT_LT(stalling.requests().size(), 30);
}

TEST_F(Download, APushNeedsNoIndexAndIsCachedOnlyIfAllowed) {
    const WebServer mirror(mirror_of({{"", "mirrored"}}));
    join({}, mirror.url());
    const auto push = [&](const std::string& name, const std::string& bytes, bool cacheable) {
        download_->push(name, wire::sha1(files_[name] = bytes), cacheable);
        expect_all_to_arrive();
    };
    push("a.png", "passing", false);
    push("a.png", "passing", false);
    push("a.png", "replaced", false);
    push("b.png", "mirrored", true);
    EXPECT_THAT(asked_, ElementsAre("a.png", "a.png"));
    EXPECT_THAT(mirror.requests(), SizeIs(3));
    EXPECT_TRUE(eventually([&] { return is_cached("mirrored"); }));
    EXPECT_FALSE(is_cached("passing"));
}

TEST_F(Download, GoesOnWhenTheCacheFails) {
    platform::write_file(folder_ / "cache", std::string(9000, 'x'));
    std::filesystem::remove(folder_ / "cache");
    std::filesystem::create_directories(folder_ / "cache/in the way");
    join(numbered(3, ".png"));
    expect_all_to_arrive();
}

std::string plain_png(glm::ivec3 color) {
    return media::encode_png(media::Image({1, 1}, media::Pixel(color, 255)));
}

TEST(RealServer, PushedFilesReplacePlaceholdersAndAreAcknowledged) {
    ProbeServer server;
    const ScratchFolder folder;
    Visitor ann(server, {"ann"}, {.media_cache = folder / "cache"});
    const game::Play& play = ann.enter();
    const std::string green = plain_png({0, 255, 0});
    const std::string blue = plain_png({0, 0, 255});
    const auto push = [&](const std::string& name, const std::string& bytes, std::string_view options) {
        server.add_media(name, bytes, options);
        EXPECT_TRUE(ann.until([&] { return server.run("return delivered") == name; }));
    };

    ann.face(0, 0);
    server.run("player('ann'):set_sky{type = 'skybox', clouds = false, textures = "
               "{'sky.png', 'sky.png', 'sky.png', 'sky.png', 'sky.png', 'sky.png'}}");
    ASSERT_TRUE(ann.until([&] { return play.settled(); }));
    ann.face(0, 20);
    push("sky.png", blue, "ephemeral = true");
    EXPECT_TRUE(ann.sees({0, 0, 255}));

    server.run("e = core.add_entity(vector.new(0, 3, 3), 'glow:carrier')\n"
               "e:set_properties{is_visible = true, visual = 'sprite', textures = {'late.png^[invert:r'}, glow = 14}\n"
               "e:set_properties{visual_size = vector.new(2, 2, 2)}");
    ASSERT_TRUE(ann.until([&] { return play.venue().objects.all().size() == 2 && play.settled(); }));
    push("late.png", green, "to_player = 'ann'");
    EXPECT_TRUE(ann.sees({255, 255, 0}));

    server.run("core.add_particle{pos = vector.new(0, 2.8, 2), size = 10, expirationtime = 999, glow = 14, "
               "texture = 'spark.png'}");
    ASSERT_TRUE(ann.until([&] { return !is_color(center_of(ann.picture()), {255, 255, 0}, 2); }));
    push("spark.png", plain_png({0, 255, 255}), "");
    EXPECT_TRUE(ann.sees({0, 255, 255}));

    media::Cache& cache = *play.venue().content.cache;
    EXPECT_TRUE(eventually([&] { return cache.find(std::array{wire::sha1(green)})[0].has_value(); }));
    EXPECT_EQ(cache.find(std::array{wire::sha1(blue)})[0], std::nullopt);
}

TEST(RealServer, ItsMirrorIsUsedUnlessTheSettingSaysNo) {
    const std::string grey = platform::read_file(unittest_folder() / "session/game/mods/probe/textures/probe_grey.png");
    const WebServer mirror(mirror_of({{"", grey}}));
    ProbeServer server({{"remote_media", mirror.url()}});
    Visitor(server, {"ann"}, {.remote_media = false}).enter();
    EXPECT_THAT(mirror.requests(), IsEmpty());
    Visitor bob(server, {"bob"});
    EXPECT_EQ(*bob.enter().venue().content.library->find("probe_grey.png"), grey);
    EXPECT_THAT(mirror.requests(), ElementsAre(testing::HasSubstr("index.mth"), testing::HasSubstr(path_of(grey))));
}

} // namespace
} // namespace welkin::test
