#include "ui/screenshots.h"

#include "platform/files.h"
#include "platform/workers.h"

#include <fmt/chrono.h>

namespace welkin::ui {

std::filesystem::path save_new_picture(const media::Image& image, const std::filesystem::path& folder,
                                       const std::string& stem) {
    const std::string bytes = media::encode_png(image);
    std::filesystem::create_directories(folder);
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder / (number == 1 ? stem + ".png" : fmt::format("{}_{}.png", stem, number));
        // Claims the name, even against another client.
        if (std::FILE* file = std::fopen(path.c_str(), "wx")) {
            std::fclose(file);
            platform::write_file(path, bytes);
            return path;
        }
        if (errno != EEXIST)
            throw std::system_error(errno, std::generic_category(), path.string());
    }
}

void Screenshots::save(media::Image image, std::filesystem::path folder) {
    std::string stem = fmt::format("screenshot_{:%Y%m%d_%H%M%S}", fmt::localtime(std::time(nullptr)));
    saving_.push_back(
        std::async(std::launch::async, [image = std::move(image), folder = std::move(folder), stem = std::move(stem)] {
            try {
                return "Saved the screenshot " + save_new_picture(image, folder, stem).string();
            } catch (const std::system_error& error) {
                return fmt::format("Could not save the screenshot: {}", error.what());
            }
        }));
}

std::vector<std::string> Screenshots::take_news() {
    std::vector<std::string> news;
    for (; !saving_.empty() && platform::is_ready(saving_.front()); saving_.erase(saving_.begin()))
        news.push_back(saving_.front().get());
    return news;
}

} // namespace welkin::ui
