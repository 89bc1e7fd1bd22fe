#include "particles/atlas.h"

#include "media/library.h"
#include "mesh/tile_frames.h"

#include <glm/common.hpp>

#include <utility>

namespace welkin::particles {
namespace {

constexpr int shared_page_side = 1024;

std::size_t texels_in(glm::ivec2 size) {
    return static_cast<std::size_t>(size.x) * size.y;
}

} // namespace

Artwork::Artwork(media::Image built)
    : size(built.size),
      image(std::max(size.x, size.y) > Atlas::max_side ? mesh::resampled(built, glm::min(size, Atlas::max_side))
                                                       : std::move(built)),
      coverage(mesh::coverage_of({&image, 1})) {}

std::shared_ptr<const Picture> Atlas::find(const std::string& expression) {
    auto found = entries_.find(expression);
    if (found == entries_.end()) {
        if (entries_.size() >= max_pictures)
            return nullptr;
        found = entries_.emplace(expression, Entry{std::make_shared<Picture>(Picture{expression})}).first;
        wanted_.push_back(found->second.picture);
    }
    found->second.used = true;
    return found->second.picture;
}

void Atlas::renew(const media::Arrivals& arrivals) {
    for (const auto& [expression, entry] : entries_)
        if (arrivals.affect(expression))
            wanted_.push_back(entry.picture);
}

std::shared_ptr<Picture> Atlas::take_wanted() {
    std::shared_ptr<Picture> picture;
    for (; !picture && !wanted_.empty(); wanted_.pop_front())
        picture = wanted_.front().lock();
    return picture;
}

std::shared_ptr<Page> Atlas::new_page(glm::ivec2 size) {
    std::erase_if(pages_, [](const std::weak_ptr<Page>& page) { return page.expired(); });
    std::size_t texels = texels_in(size);
    for (const std::weak_ptr<Page>& page : pages_)
        texels += texels_in(page.lock()->size);
    if (texels > max_texels)
        return nullptr;
    auto page = std::make_shared<Page>();
    page->size = size;
    pages_.push_back(page);
    return page;
}

std::shared_ptr<Page> Atlas::shelve(glm::ivec2 size, glm::ivec2& corner) {
    if (next_corner_.x + size.x > shared_page_side)
        next_corner_ = {0, next_corner_.y + std::exchange(row_height_, 0)};
    std::shared_ptr<Page> page = open_page_.lock();
    if (!page || next_corner_.y + size.y > shared_page_side) {
        open_page_ = page = new_page(glm::ivec2(shared_page_side));
        next_corner_ = {};
        row_height_ = 0;
    }
    corner = next_corner_;
    next_corner_.x += size.x;
    row_height_ = std::max(row_height_, size.y);
    return page;
}

bool Atlas::place(Picture& picture, Artwork artwork) {
    picture.ready = true;
    picture.page.reset();
    if (artwork.coverage == mesh::Coverage::empty)
        return true;
    const glm::ivec2 size = artwork.image.size;
    glm::ivec2 corner(0);
    const std::shared_ptr<Page> page =
        std::max(size.x, size.y) > shared_page_side / 2 ? new_page(size) : shelve(size, corner);
    if (!page)
        return false;
    page->patches.push_back({corner, std::move(artwork.image)});
    picture.page = page;
    picture.corner = glm::vec2(corner) / glm::vec2(page->size);
    picture.extent = glm::vec2(size) / glm::vec2(page->size);
    picture.size = artwork.size;
    picture.half_clear = artwork.coverage == mesh::Coverage::partial;
    return true;
}

void Atlas::sweep() {
    for (auto at = entries_.begin(); at != entries_.end();) {
        const bool held = at->second.picture.use_count() > 1;
        at = std::exchange(at->second.used, held) || held ? std::next(at) : entries_.erase(at);
    }
}

} // namespace welkin::particles
