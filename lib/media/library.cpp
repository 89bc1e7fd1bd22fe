#include "media/library.h"

#include "wire/format_error.h"

#include <algorithm>
#include <fstream>
#include <set>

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

/// Deeper files come first, so that a folder's own files win. The order doesn't depend on the file system.
std::vector<fs::path> list_files(const fs::path& folder, std::set<fs::path>& visited) {
    std::error_code ignored;
    if (!visited.insert(fs::canonical(folder, ignored)).second)
        return {}; // Links may form a loop.

    std::set<fs::path> subfolders;
    std::vector<fs::path> own_files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const char initial = entry.path().filename().native().front();
        if (entry.is_regular_file(ignored))
            own_files.push_back(entry.path());
        else if (entry.is_directory(ignored) && initial != '.' && initial != '_')
            subfolders.insert(entry.path());
    }
    std::vector<fs::path> files;
    for (const fs::path& subfolder : subfolders)
        std::ranges::move(list_files(subfolder, visited), std::back_inserter(files));
    std::ranges::move(own_files, std::back_inserter(files));
    return files;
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
    add(std::move(name), std::make_shared<const std::string>(std::move(bytes)));
}

void Library::add(std::string name, std::shared_ptr<const std::string> bytes) {
    insert(name, {.priority = Priority::game, .bytes = std::move(bytes)});
    const std::scoped_lock lock(mutex_);
    added_.push_back(std::move(name));
    added_count_ = added_.size();
}

void Library::add_folder(const fs::path& folder, Priority priority) {
    std::set<fs::path> visited;
    for (const fs::path& path : list_files(folder, visited))
        insert(path.filename(), {.priority = priority, .path = path});
}

bool Library::contains(std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    return files_.contains(name);
}

std::vector<std::string> Library::names_ending(std::string_view ending) const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> names;
    for (const auto& [name, file] : files_)
        if (name.ends_with(ending))
            names.push_back(name);
    return names;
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
    if (!file.decoding_error.empty())
        throw wire::FormatError(file.decoding_error);

    lock.unlock();
    std::shared_ptr<const Image> image;
    try {
        image = std::make_shared<const Image>(decode_image(*bytes));
    } catch (const wire::FormatError& error) {
        lock.lock();
        if (file.bytes == bytes)
            file.decoding_error = error.what();
        throw;
    }
    lock.lock();
    if (file.bytes == bytes && !file.image && kept_pixels_ + image->pixels.size() <= max_kept_pixels) {
        kept_pixels_ += image->pixels.size();
        file.image = image;
    }
    return image;
}

bool Arrivals::poll() {
    names_.clear();
    if (seen_ == library_->added_count_)
        return false;
    const std::scoped_lock lock(library_->mutex_);
    names_.assign(library_->added_.begin() + seen_, library_->added_.end());
    seen_ = library_->added_.size();
    return true;
}

bool Arrivals::affect(std::string_view expression) const {
    return std::ranges::any_of(names_,
                               [&](const std::string& name) { return expression.find(name) != expression.npos; });
}

} // namespace welkin::media
