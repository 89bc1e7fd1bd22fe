#include "media/library.h"

#include "wire/format_error.h"

#include <fstream>

namespace welkin::media {
namespace {

namespace fs = std::filesystem;

/// Small files can decode to huge images, so only this much is kept: 256 MiB.
constexpr std::size_t max_kept_pixels = 64 << 20;

std::shared_ptr<const std::string> read(const fs::path& path) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error)
        return nullptr;
    auto bytes = std::make_shared<std::string>(size, '\0');
    std::ifstream stream(path, std::ios::binary);
    return stream.read(bytes->data(), std::ssize(*bytes)) ? bytes : nullptr;
}

} // namespace

void Library::insert(std::string name, File file) {
    const std::scoped_lock lock(mutex_);
    File& slot = files_[std::move(name)];
    if (file.priority < slot.priority)
        return;
    if (slot.image)
        kept_pixels_ -= slot.image->pixels.size();
    slot = std::move(file);
}

void Library::add(std::string name, std::string bytes) {
    insert(std::move(name), {.priority = Priority::game, .bytes = std::make_shared<std::string>(std::move(bytes))});
}

void Library::add_folder(const fs::path& folder, Priority priority) {
    // Sorted, so that the winner among equal names doesn't depend on the file system.
    std::map<fs::path, bool> is_folder;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        if (entry.is_directory(ignored) || entry.is_regular_file(ignored))
            is_folder[entry.path()] = entry.is_directory(ignored);

    for (const auto& [path, descend] : is_folder) {
        std::string name = path.filename();
        if (!descend)
            insert(std::move(name), {.priority = priority, .path = path});
        else if (!name.starts_with('.') && !name.starts_with('_'))
            add_folder(path, priority);
    }
}

bool Library::contains(std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    return files_.contains(name);
}

std::shared_ptr<const std::string> Library::find(std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = files_.find(name);
    if (found == files_.end())
        return nullptr;
    File& file = found->second;
    if (!file.bytes)
        file.bytes = read(file.path);
    return file.bytes;
}

std::shared_ptr<const Image> Library::image(std::string_view name) const {
    const auto bytes = find(name);
    if (!bytes)
        throw wire::FormatError("no such file");

    std::unique_lock lock(mutex_);
    File& file = files_.find(name)->second;
    if (file.image)
        return file.image;

    lock.unlock();
    auto image = std::make_shared<const Image>(decode_image(*bytes));
    lock.lock();
    if (file.bytes == bytes && !file.image && kept_pixels_ + image->pixels.size() <= max_kept_pixels) {
        kept_pixels_ += image->pixels.size();
        file.image = image;
    }
    return image;
}

} // namespace welkin::media
