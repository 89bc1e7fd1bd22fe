#pragma once

#include "media/image.h"

#include <filesystem>
#include <future>

namespace welkin::ui {

/// Saves `image` as a PNG in `folder`, which is made if need be, as `stem` or, if that is taken, with a number after
/// it. Throws std::system_error.
std::filesystem::path save_new_picture(const media::Image& image, const std::filesystem::path& folder,
                                       const std::string& stem);

/// Saves screenshots, named by the time, without holding up a frame. Destroying it waits for them.
class Screenshots {
public:
    void save(media::Image image, std::filesystem::path folder);
    /// For the player: one line for each that has been saved, or has failed, since the last call.
    std::vector<std::string> take_news();

private:
    std::vector<std::future<std::string>> saving_;
};

} // namespace welkin::ui
