#pragma once

#include "platform/files.h"
#include "support/pixels.h"

#include <gmock/gmock.h>

namespace welkin::test {

inline constexpr glm::vec3 red{255, 0, 0};
inline constexpr glm::vec3 green{0, 255, 0};
inline constexpr glm::vec3 blue{0, 0, 255};

/// A mod called "mine", whose sky file is skies/sky.lua.
class ModFolder : public testing::Test {
protected:
    ModFolder() {
        save("mod.conf", "\xef\xbb\xbfname = mine\r\n");
        save("skies/sky.lua", "");
    }

    /// As editors do: under another name first.
    void save(const std::string& name, std::string_view bytes) {
        create_directories((mod / name).parent_path());
        platform::write_file(scratch / "saving", bytes);
        std::filesystem::rename(scratch / "saving", mod / name);
    }
    void save_texture(const std::string& name, glm::vec3 color) {
        save("textures/" + name, media::encode_png(media::Image({1, 1}, media::Pixel(color, 255))));
    }

    platform::ScratchFolder scratch;
    std::filesystem::path mod = scratch / "mine-1.0";
    std::filesystem::path sky_file = mod / "skies/sky.lua";
};

} // namespace welkin::test
