#include "clouds/deck.h"

#include <glm/common.hpp>

#include <algorithm>
#include <random>

namespace welkin::clouds {
namespace {

constexpr float thinnest = 0.01F;
/// The stock client's far plane, in nodes. Mods put clouds past it to be rid of them.
constexpr double sight = 2000;
/// Clouds fade out over this height short of it, in place of being cut.
constexpr double fading = 500;

} // namespace

Deck::Deck(const Options& options) : options_(options), pattern_{options.seed.value_or(std::random_device()())} {}

void Deck::follow(const Options& options) {
    if (options.radius != options_.radius)
        mesh_.reset();
    options_ = options;
}

void Deck::advance(double seconds, const sky::LegacyClouds& settings) {
    settings_ = settings;
    drift_ += glm::dvec2(settings.speed) * seconds;
    if (const Pattern pattern{pattern_.seed, options_.enabled ? settings.density : 0}; pattern != pattern_) {
        pattern_ = pattern;
        mesh_.reset();
    }
}

double Deck::thickness() const {
    return options_.three_d && settings_.thickness >= thinnest ? settings_.thickness : 0;
}

Cell Deck::cell_at(glm::dvec3 place) const {
    return {glm::floor((glm::dvec2(place.x, place.z) - drift_) / double{cell_size} + 0.5)};
}

bool Deck::surrounds(glm::dvec3 eye) const {
    const double depth = eye.y - settings_.height;
    return thickness() > 0 && depth >= 0 && depth <= thickness() && pattern_.covers(cell_at(eye));
}

std::optional<Scene> Deck::seen_from(glm::dvec3 eye) {
    const double bottom = settings_.height - eye.y;
    const double top = bottom + thickness();
    const double distance = std::max(bottom, -top);
    if (pattern_.density <= 0 || distance >= sight)
        return std::nullopt;

    if (const Cell center = cell_at(eye); !mesh_ || center != mesh_center_) {
        mesh_ = std::make_shared<Mesh>(build_mesh(pattern_, center, options_.radius));
        mesh_center_ = center;
    }
    const auto reach = static_cast<float>(options_.radius * cell_size);
    Scene scene{.mesh = mesh_,
                .corner = (glm::dvec2(mesh_center_) - 0.5) * double{cell_size} + drift_ - glm::dvec2(eye.x, eye.z),
                .bottom = static_cast<float>(std::max(bottom, -sight)),
                .top = static_cast<float>(std::min(top, sight)),
                .has_sides = thickness() > 0,
                .fog_start = 0.5F * reach,
                .fog_end = 1.2F * reach,
                .presence = static_cast<float>(std::min((sight - distance) / fading, 1.0))};
    shade(scene);
    return scene;
}

void Deck::shade(Scene& scene) const {
    const glm::vec3 white(1);
    const glm::vec3 underside = glm::vec3(settings_.shadow) / 255.0F;
    const glm::vec3 x_side = glm::mix(white, underside, 0.5F);
    const glm::vec3 z_side = glm::mix(white, underside, 0.25F);
    scene.cap_shade = scene.has_sides && scene.bottom > 0 ? underside : white;
    scene.side_shades =
        options_.soft ? std::array{underside, white, underside, white} : std::array{x_side, x_side, z_side, z_side};
}

} // namespace welkin::clouds
