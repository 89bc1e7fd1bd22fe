#include "structure/game_content.h"

#include "game/cache_jobs.h"
#include "game/log.h"
#include "launcher/local_server.h"
#include "net/udp_transport.h"
#include "wire/compression.h"
#include "wire/writer.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <csignal>
#include <thread>

namespace welkin::structure {
namespace {

namespace message = net::message;

/// Holds the version of Snapshot's format.
constexpr std::string_view recipe_prefix = "game snapshot 1 ";
constexpr std::size_t max_snapshot_bytes = 1 << 30;
constexpr std::chrono::duration<double> poll_interval{0.005};
constexpr const char* player_name = "preview";

/// What a server told of its game. The cache holds the media files themselves, by their hashes.
struct Snapshot {
    game::Definitions definitions;
    message::MediaList media;

    void note(const net::Message& told) {
        if (const auto* nodes = std::get_if<message::NodeDefinitions>(&told))
            definitions.nodes = nodes->bytes;
        else if (const auto* items = std::get_if<message::ItemDefinitions>(&told))
            definitions.items = items->bytes;
        else if (const auto* list = std::get_if<message::MediaList>(&told))
            media = *list;
    }
};

std::string encode(const Snapshot& snapshot) {
    wire::Writer out;
    out.u16(snapshot.definitions.protocol).string32(snapshot.definitions.nodes).string32(snapshot.definitions.items);
    for (const auto& [name, sha1] : snapshot.media.entries)
        out.string16(name).string16(sha1);
    return wire::deflate_zstd(out.take());
}

Snapshot decode(std::string_view compressed) {
    const std::string bytes = wire::inflate_zstd(compressed, max_snapshot_bytes);
    wire::Reader in(bytes);
    Snapshot snapshot{{in.u16(), std::string(in.string32()), std::string(in.string32())}};
    while (!in.at_end())
        snapshot.media.entries.push_back({std::string(in.string16()), std::string(in.string16())});
    return snapshot;
}

/// Sounds and translations are most of a game's bytes, and nothing to look at.
void drop_unseen_media(net::Message& told) {
    if (auto* list = std::get_if<message::MediaList>(&told))
        std::erase_if(list->entries, [](const message::MediaList::Entry& entry) {
            return std::ranges::any_of(std::array{".ogg", ".tr", ".po", ".mo"},
                                       [&](const char* ending) { return entry.name.ends_with(ending); });
        });
}

game::Content join(std::uint16_t port, const game::Options& options, platform::Workers& workers, const Report& report,
                   Snapshot& snapshot) {
    const std::unique_ptr<net::Transport> transport = net::connect_udp("127.0.0.1", port);
    game::Joining joining({player_name, ""}, *transport, options, workers);
    for (;; std::this_thread::sleep_for(poll_interval)) {
        for (const std::string& packet : transport->receive()) {
            net::Message told = net::decode(packet, joining.protocol().value_or(0));
            if (const auto* denied = std::get_if<message::Denied>(&told))
                throw net::Disconnected("the local server refused us: " + game::plain_text(denied->reason));
            drop_unseen_media(told);
            snapshot.note(told);
            joining.take(told);
        }
        snapshot.definitions.protocol = joining.protocol().value_or(0);
        if (std::optional<game::Content> content = joining.update(poll_interval.count()))
            return std::move(*content);
        report(joining.progress());
    }
}

game::Content ask_server(const GameSource& source, const game::Options& options, platform::Workers& workers,
                         const Report& report, Snapshot& snapshot) {
    spdlog::info("Starting a local server to read the game in {}", source.game().string());
    const platform::ScratchFolder world;
    source.make_scratch_world(world.path());
    launcher::LocalServer server({.world = world.path(),
                                  .game = source.game(),
                                  .player_name = player_name,
                                  .server_settings = {{"default_password", ""}, {"disallow_empty_password", "false"}},
                                  .with_sky_mod = false});
    try {
        for (; !server.is_listening(); std::this_thread::sleep_for(poll_interval))
            report({"Starting the game"});
    } catch (...) {
        // It heeds no request to stop while it loads mods, and has nothing to save.
        server.process().send_signal(SIGKILL);
        throw;
    }
    try {
        return join(server.port(), options, workers, report, snapshot);
    } catch (const net::Disconnected& error) {
        throw std::runtime_error(std::string(error.what()) + "\nThe local server's log ends:\n" + server.log_tail());
    }
}

/// False if the cache lacks any of the files.
bool fill_library(media::Library& library, const message::MediaList& list, media::Cache& cache) {
    std::vector<std::string> hashes;
    std::ranges::transform(list.entries, std::back_inserter(hashes), &message::MediaList::Entry::sha1);
    std::vector<std::optional<std::string>> files = cache.find(hashes);
    for (std::size_t index = 0; index < files.size(); ++index) {
        std::optional<std::string>& file = files[index];
        if (!file)
            return false;
        library.add(list.entries[index].name, std::move(*file));
    }
    return true;
}

/// The cache only saves time, so its failure is no reason to stop.
template <typename Action>
void with_cache(const std::shared_ptr<media::Cache>& cache, const Action& action) {
    try {
        if (cache)
            action();
    } catch (const std::runtime_error& error) {
        spdlog::warn("Going on without the cached game: {}", error.what());
    }
}

} // namespace

game::Content load_game(const GameSource& source, const game::Options& options, platform::Workers& workers,
                        const Report& report) {
    report({"Looking at the game"});
    const std::shared_ptr<media::Cache> cache = game::open_cache(options.media_cache);
    const std::string recipe = std::string(recipe_prefix) + source.fingerprint();

    const std::shared_ptr<media::Library> library = game::new_library(options);
    std::optional<game::Definitions> definitions;
    with_cache(cache, [&] {
        if (const std::optional<std::string> bytes = cache->find_result(recipe))
            if (Snapshot cached = decode(*bytes); fill_library(*library, cached.media, *cache))
                definitions = std::move(cached.definitions);
    });
    if (definitions) {
        report({"Building textures"});
        return game::load_content(*definitions, library, cache.get(), options.mesh);
    }

    Snapshot snapshot;
    game::Content content = ask_server(source, options, workers, report, snapshot);
    with_cache(cache, [&] { cache->store_result(recipe, encode(snapshot)); });
    return content;
}

} // namespace welkin::structure
