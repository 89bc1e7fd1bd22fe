#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace welkin::app {

struct PreviewFlags {
    std::filesystem::path file;
    // Where the file is a schematic or a world.
    std::optional<std::filesystem::path> sky;
    std::string game;
    std::optional<glm::ivec3> at;
    std::optional<int> radius;

    std::vector<std::filesystem::path> media;
    std::vector<std::string> say;

    double time_of_day = 0.5;
    int day = 0;
    double height = 0;
    // In degrees.
    std::optional<float> yaw;
    std::optional<float> pitch; ///< Upwards.
    std::optional<float> fov;

    std::optional<glm::ivec2> size;
    std::optional<double> seconds;
    std::optional<std::filesystem::path> out;
    bool sheet = false;
    bool panorama = false;
    std::optional<std::filesystem::path> bake;
};

struct Flags {
    std::optional<PreviewFlags> preview;

    bool go = false;
    std::optional<std::string> address;
    std::optional<int> port;
    std::optional<std::string> name;
    std::optional<std::string> password;
    std::optional<std::filesystem::path> password_file;

    std::optional<std::filesystem::path> world;
    std::optional<std::string> world_name;
    std::optional<std::string> game_id;

    std::optional<std::filesystem::path> config;
    std::optional<std::filesystem::path> log_file;

    std::vector<std::string> say;
    std::optional<std::filesystem::path> pictures;

    bool is_local() const { return world || world_name || game_id; }
    /// Whether the flags say where or as whom to play, so that there is no menu.
    bool plays_at_once() const {
        return go || is_local() || address || port || name || password || password_file || !say.empty() || pictures;
    }
};

/// Gives an exit status instead if there is nothing more to do, having printed the help, the version or an error.
std::variant<Flags, int> parse_flags(int count, const char* const* arguments);

} // namespace welkin::app
