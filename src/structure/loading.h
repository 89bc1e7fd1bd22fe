#pragma once

#include "structure/diorama.h"
#include "structure/game_source.h"

#include <thread>

namespace welkin::structure {

/// What to show.
struct Subject {
    /// An .mts file, or a world's folder.
    std::filesystem::path path;
    /// A folder or an id. Empty for the game that goes with `path`.
    std::string game;
    // For a world: the box that reaches `radius` nodes from `at`.
    glm::ivec3 at{};
    int radius = 40;

    static constexpr int max_coordinate = 32767;
    static constexpr int max_radius = 256;
};

/// Whether a path is named as a schematic is, or is a folder, as a world is.
bool is_structure(const std::filesystem::path& path);

struct Structure {
    game::Content content;
    Diorama diorama;
};

/// Loads a subject on a thread of its own. Destroying it cancels that.
class Loading {
public:
    Loading(Subject subject, game::Options options, platform::Workers& workers);

    /// Gives the structure, once, when it is ready. Throws if it can't be had, with the reason in plain words.
    std::optional<Structure> take();
    game::Progress progress() const;

private:
    mutable std::mutex mutex_;
    game::Progress progress_{"Starting"};
    std::future<Structure> result_;
    std::jthread thread_;
};

} // namespace welkin::structure
