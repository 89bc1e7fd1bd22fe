#include "structure/loading.h"

#include "game/log.h"
#include "platform/files.h"
#include "structure/game_content.h"
#include "wire/format_error.h"
#include "world/saved/schematic.h"

#include <fmt/core.h>

namespace welkin::structure {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_logged_blocks = 10;

struct Cancelled {};

/// Finishes reading, once the game is there. What can be refused without the game has been already.
using Reader = std::function<Diorama(const content::NodeTable&, world::NodeNames&)>;

Reader open_schematic(const Subject& subject, const Report& report) {
    std::string bytes = platform::read_file(subject.path);
    world::check_schematic_header(bytes);
    return [&, bytes = std::move(bytes)](const content::NodeTable& nodes, world::NodeNames& names) {
        report({"Reading the schematic"});
        Diorama diorama = stage_schematic(world::read_schematic(bytes, names), world::LightTable(nodes), report);
        if (diorama.bounds.empty())
            throw wire::FormatError("it holds nothing but air");
        return diorama;
    };
}

Reader open_world(const Subject& subject, const Report& report) {
    const std::string backend = read_world_config(subject.path)["backend"];
    if (!backend.empty() && backend != "sqlite3")
        throw wire::FormatError(fmt::format("its map is stored in {}, and Welkin reads only sqlite3. A Luanti server "
                                            "converts a copy with --migrate sqlite3",
                                            backend));
    if (!fs::exists(subject.path / "map.sqlite"))
        throw wire::FormatError("it has no map.sqlite yet");
    auto map = std::make_shared<world::SavedMap>(subject.path / "map.sqlite");
    return [&, map, at = subject.at](const content::NodeTable&, world::NodeNames& names) {
        std::vector<std::string> problems;
        Diorama diorama = cut_out(*map, world::Area{at, at}.grown(subject.radius), names, problems, report);
        if (diorama.bounds.empty())
            throw wire::FormatError(!problems.empty()
                                        ? problems.front()
                                        : fmt::format("nothing but air is saved within {} nodes of {},{},{}",
                                                      subject.radius, at.x, at.y, at.z));
        if (const std::size_t count = problems.size(); count > max_logged_blocks) {
            problems.resize(max_logged_blocks);
            problems.push_back(fmt::format("{} blocks in all can't be read", count));
        }
        game::log_problems(problems);
        return diorama;
    };
}

Structure load(const Subject& subject, const game::Options& options, platform::Workers& workers, const Report& report) {
    try {
        const Reader read = (fs::is_directory(subject.path) ? open_world : open_schematic)(subject, report);
        game::Content content = load_game(GameSource::around(subject.path, subject.game), options, workers, report);
        world::NodeNames names(content.appearance->nodes(), *content.items);
        Diorama diorama = read(content.appearance->nodes(), names);
        std::vector<std::string> problems;
        for (const std::string& name : names.unknown())
            problems.push_back(fmt::format("the game has no node \"{}\"", name));
        game::log_problems(problems);
        return {std::move(content), std::move(diorama)};
    } catch (const wire::FormatError& error) {
        throw std::runtime_error(fmt::format("{}: {}", subject.path.string(), game::plain_text(error.what())));
    }
}

} // namespace

bool is_structure(const fs::path& path) {
    return path.extension() == ".mts" || path.extension() == ".MTS" || fs::is_directory(path);
}

Loading::Loading(Subject subject, game::Options options, platform::Workers& workers) {
    std::packaged_task<Structure(const std::stop_token&)> task(
        [this, subject = std::move(subject), options = std::move(options), &workers](const std::stop_token& stop) {
            return load(subject, options, workers, [&](const game::Progress& progress) {
                if (stop.stop_requested())
                    throw Cancelled{};
                const std::scoped_lock lock(mutex_);
                progress_ = progress;
            });
        });
    result_ = task.get_future();
    thread_ = std::jthread(std::move(task));
}

std::optional<Structure> Loading::take() {
    return result_.valid() && platform::is_ready(result_) ? std::optional(result_.get()) : std::nullopt;
}

game::Progress Loading::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

} // namespace welkin::structure
