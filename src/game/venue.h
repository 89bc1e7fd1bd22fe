#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace welkin::entities {
class World;
}
namespace welkin::net {
class Transport;
}
namespace welkin::platform {
class Workers;
}

namespace welkin::game {

struct Content;
struct Options;
class ProblemLog;
class Scenery;

/// What the parts of a Play share.
struct Venue {
    const Content& content;
    const Options& options; ///< May change between frames.
    net::Transport& transport;
    platform::Workers& workers;
    Scenery& scenery;
    entities::World& objects;
    ProblemLog& problems;

    int protocol;
    std::string player_name;
    std::vector<std::string> privileges;
    std::uint32_t hud_flags = ~0U; ///< Of net::message::HudFlags.

    bool has_privilege(std::string_view name) const {
        return std::find(privileges.begin(), privileges.end(), name) != privileges.end();
    }
};

} // namespace welkin::game
