#include "particles/portrayal.h"

#include "lights/field.h"
#include "particles/atlas.h"

#include <algorithm>
#include <cmath>

namespace welkin::particles {
namespace {

using content::Animation;

/// In nodes. Anything larger is a mistake, and may not be finite.
constexpr float max_extent = 10'000;

/// A frame's size in texels. An animation that doesn't fit its image has one frame: the whole image.
glm::ivec2 frame_size(const Animation& animation, glm::ivec2 image) {
    if (animation.shape.x <= 0 || animation.shape.y <= 0)
        return image;
    const glm::ivec2 size = animation.kind == Animation::Kind::sheet
                                ? image / animation.shape
                                : glm::ivec2(image.x, image.x * animation.shape.y / animation.shape.x);
    return size.x > 0 && size.y > 0 && size.y <= image.y ? size : image;
}

int frame_of(const Particle& particle, int count) {
    const Animation& animation = particle.style->texture.animation;
    if (animation.seconds == 0)
        return 0;
    const double period = animation.seconds < 0 ? double{particle.motion.lifetime} / -animation.seconds + life_margin
                          : animation.kind == Animation::Kind::sheet ? double{animation.seconds} * count
                                                                     : animation.seconds;
    const double turn = glm::fract(particle.age / period);
    return turn > 0 ? std::min(static_cast<int>(turn * count), count - 1) : 0;
}

glm::vec4 area_of(const Particle& particle) {
    const Picture& picture = *particle.style->picture;
    const Animation& animation = particle.style->texture.animation;
    glm::vec2 corner = picture.corner;
    glm::vec2 extent = picture.extent;
    if (animation.kind != Animation::Kind::none) {
        const glm::ivec2 size = frame_size(animation, picture.size);
        glm::ivec2 grid = picture.size / size;
        if (animation.kind == Animation::Kind::sheet)
            grid = glm::clamp(animation.shape, glm::ivec2(1), grid);
        const int frame = frame_of(particle, grid.x * grid.y);
        extent *= glm::vec2(size) / glm::vec2(picture.size);
        corner += extent * glm::vec2(frame % grid.x, frame / grid.x);
    }
    corner += extent * particle.crop_corner;
    extent *= particle.crop_side;
    // Or rounding would let an edge show the next picture on the page.
    const glm::vec2 inset = picture.extent / glm::vec2(picture.size) / 256.0F;
    return {corner + inset, corner + extent - inset};
}

/// Roughly: the usual field of view holds a square twice as wide as it is far.
float share_of_view(const Sprite& sprite) {
    const float quarter_area = std::sqrt(glm::dot(sprite.right, sprite.right) * glm::dot(sprite.up, sprite.up));
    const float distance_squared = glm::dot(sprite.from_eye, sprite.from_eye);
    return quarter_area < distance_squared ? quarter_area / distance_squared : 1;
}

} // namespace

glm::vec3 Lighting::at(glm::dvec3 position, int glow) const {
    const world::Node node = map.node(world::node_around(position));
    int day = world::sunlight;
    int night = 0;
    if (node.content != content::ignore_id) {
        const content::NodeDefinition& definition = nodes[node.content];
        day = std::max<int>(definition.stores_light ? node.day_light() : 0, definition.light_source);
        night = std::max<int>(definition.stores_light ? node.night_light() : 0, definition.light_source);
    }
    const auto brightness = [this](int level) {
        return static_cast<float>(curve.brightness[std::clamp(level, 0, world::sunlight)]) / 255;
    };
    const int level = static_cast<int>(static_cast<float>(night) + static_cast<float>(day - night) * day_night_ratio);
    const float sky = std::max(brightness(day) - brightness(night), 0.0F);
    const glm::vec3 baked = glm::clamp(brightness(level + glow) + sky * from_layers, 0.0F, 1.0F);
    const glm::vec3 moving = dynamic ? glm::vec3(dynamic->at(position)) / 255.0F : glm::vec3(0);
    const glm::vec3 light = glm::max(baked, moving);
    if (!warm || glow > 0)
        return light;
    const glm::vec3 lamps = glm::max(moving, brightness(night));
    return glm::min(light + lamps * (world::warm_lamp_color - 1.0F), 1.0F);
}

std::optional<Sprite> Portrayal::sprite_of(const Particle& particle, const Viewer& viewer, const Lighting& lighting) {
    const Style& style = *particle.style;
    if (!style.picture->page)
        return std::nullopt;
    const float progress = std::min(particle.age, particle.motion.lifetime) / (particle.motion.lifetime + life_margin);
    const glm::vec2 half = style.texture.scale.at(progress, random_) * (particle.motion.size / 2);
    const glm::vec3 from_eye(particle.motion.position - viewer.eye);
    const float extent = std::abs(half.x) + std::abs(half.y);
    if (!(extent < max_extent) || !viewer.volume.touches(from_eye - extent, from_eye + extent))
        return std::nullopt;
    const float alpha = std::min(style.texture.alpha.at(progress, random_), 1.0F);
    if (!(alpha > 0))
        return std::nullopt;

    glm::vec3 right = viewer.right;
    if (const float across = glm::length(glm::vec2(from_eye.x, from_eye.z)); style.traits.vertical && across > 0)
        right = glm::vec3(from_eye.z, 0, -from_eye.x) / across;
    const glm::vec3 up = style.traits.vertical ? glm::vec3(0, 1, 0) : viewer.up;
    const glm::vec3 color = lighting.at(particle.motion.position, style.traits.glow) * glm::vec3(style.color);
    const bool blends_nothing = style.texture.blend == Blend::alpha && alpha == 1 && !style.picture->half_clear;
    return Sprite{from_eye,
                  right * half.x,
                  up * half.y,
                  area_of(particle),
                  media::Pixel(glm::vec4(color + 0.5F, alpha * 255)),
                  blends_nothing ? Blend::clip : style.texture.blend,
                  style.picture->page.get()};
}

const Scene& Portrayal::of(std::span<const Particle> particles, const Viewer& viewer, const Lighting& lighting) {
    scene_.cutout.clear();
    scene_.blended.clear();
    float overdraw = 0;
    for (const Particle& particle : particles) {
        const std::optional<Sprite> sprite = sprite_of(particle, viewer, lighting);
        if (!sprite)
            continue;
        if ((overdraw += share_of_view(*sprite)) > max_overdraw)
            break;
        (sprite->blend == Blend::clip ? scene_.cutout : scene_.blended).push_back(*sprite);
    }
    const auto by_page = [](const Sprite& a, const Sprite& b) { return std::less()(a.page, b.page); };
    if (!std::is_sorted(scene_.cutout.begin(), scene_.cutout.end(), by_page))
        std::stable_sort(scene_.cutout.begin(), scene_.cutout.end(), by_page);
    return scene_;
}

} // namespace welkin::particles
