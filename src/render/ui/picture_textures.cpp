#include "render/ui/picture_textures.h"

#include <glm/common.hpp>

namespace welkin::render {
namespace {

constexpr unsigned idle_frames = 600;
/// Keeps a picture set that is larger than the atlas from being uploaded in every frame.
constexpr unsigned frames_between_resets = 120;
constexpr int shelf_step = 8;

/// With its edge repeated `border` times, and every `step`th pixel of it.
media::Image prepare(const media::Image& image, int border, glm::ivec2 step = {1, 1}) {
    media::Image result((image.size + step - 1) / step + 2 * border);
    for (int y = 0; y < result.size.y; ++y) {
        const media::Pixel* row = &image.at(0, std::clamp((y - border) * step.y, 0, image.size.y - 1));
        for (int x = 0; x < result.size.x; ++x) {
            const media::Pixel pixel = row[std::clamp((x - border) * step.x, 0, image.size.x - 1)];
            const auto weigh = [&](unsigned value) { return (value * pixel.a + 127) / 255; };
            result.at(x, y) = {weigh(pixel.r), weigh(pixel.g), weigh(pixel.b), pixel.a};
        }
    }
    return result;
}

void allocate(GLuint texture, glm::ivec2 size, const void* pixels) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

} // namespace

PictureTextures::PictureTextures() {
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &max_side_);
    allocate(atlas_, glm::ivec2(atlas_side), nullptr);
    reset_atlas();
}

void PictureTextures::begin_frame() {
    ++frame_;
    if (has_overflowed_ && frame_ - last_reset_ > frames_between_resets)
        reset_atlas();
    std::erase_if(own_, [this](const auto& entry) {
        return entry.second.picture.expired() || frame_ - entry.second.last_used > idle_frames;
    });
}

PictureTextures::Place PictureTextures::place(const paint::Picture& picture) {
    for (Entries* entries : {&shared_, &own_})
        if (const auto found = entries->find(picture.get()); found != entries->end()) {
            found->second.last_used = frame_;
            if (!found->second.picture.expired())
                return found->second.place;
            entries->erase(found); // Of another image that had this address.
        }
    if (const std::optional<Place> place = share(*picture))
        return shared_.emplace(picture.get(), Entry{picture, *place}).first->second.place;
    return own_.emplace(picture.get(), upload_alone(picture)).first->second.place;
}

PictureTextures::Place PictureTextures::white() const {
    return {atlas_, white_.origin, {}};
}

std::optional<PictureTextures::Place> PictureTextures::share(const media::Image& image) {
    if (std::max(image.size.x, image.size.y) > max_shared_side)
        return std::nullopt;
    const glm::ivec2 size = image.size + 2;
    const int height = (size.y + shelf_step - 1) / shelf_step * shelf_step;
    auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& candidate) {
        return candidate.height == height && candidate.used_width + size.x <= atlas_side;
    });
    if (shelf == shelves_.end()) {
        const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
        if (top + height > atlas_side) {
            has_overflowed_ = true;
            return std::nullopt;
        }
        shelf = shelves_.insert(shelves_.end(), {top, height});
    }
    const glm::ivec2 corner(shelf->used_width, shelf->top);
    shelf->used_width += size.x;
    glBindTexture(GL_TEXTURE_2D, atlas_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                    prepare(image, 1).pixels.data());
    const glm::vec2 scale(1.0F / atlas_side);
    return Place{atlas_, glm::vec2(corner + 1) * scale, scale};
}

void PictureTextures::reset_atlas() {
    shelves_.clear();
    shared_.clear();
    own_.clear();
    has_overflowed_ = false;
    last_reset_ = frame_;
    white_ = share(media::Image({1, 1}, paint::white)).value_or(Place{});
}

PictureTextures::Entry PictureTextures::upload_alone(const paint::Picture& picture) const {
    // A long animation strip may be more than the driver takes.
    const media::Image image = prepare(*picture, 0, (picture->size + max_side_ - 1) / max_side_);
    gl::Texture texture;
    allocate(texture, image.size, image.pixels.data());
    return {picture, {texture, {}, 1.0F / glm::vec2(picture->size)}, std::move(texture), frame_};
}

} // namespace welkin::render
