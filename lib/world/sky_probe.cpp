#include "world/sky_probe.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace welkin::world {
namespace {

constexpr int ray_count = 50;
constexpr float longest_ray = 60;

/// Well spread over 0..1 for each dimension: the additive recurrence on roots of the plastic kind.
glm::vec3 spread_sample(int index) {
    return glm::fract(0.5F + static_cast<float>(index) * glm::vec3(0.8191725F, 0.6710436F, 0.5497005F));
}

} // namespace

struct SkyProbe::Ray {
    glm::dvec3 eye;
    glm::dvec3 direction;
    float length;
    float phase; ///< Staggers the samples of different rays.
};

float SkyProbe::brightness_of(Node node, float day_night_ratio) const {
    const int level = static_cast<int>(std::lerp(node.night_light(), node.day_light(), day_night_ratio));
    return static_cast<float>(curve_.brightness[std::clamp<int>(level, nodes_[node.content].light_source, sunlight)]) /
           255;
}

SkyProbe::Finding SkyProbe::follow(const Ray& ray, float day_night_ratio) const {
    const auto node_at = [&](float distance) {
        return map_.node(node_around(ray.eye + ray.direction * double{distance}));
    };
    const float step = 1.5F * std::max(1.0F, ray.length / 35);
    float distance = 0.6F * ray.length + step * ray.phase;
    float sun_counts_from = std::min(0.8F * ray.length, 35.0F);
    if (node_at(distance).content == content::ignore_id) {
        // What isn't loaded says nothing, so judge by what is close.
        distance = 2;
        sun_counts_from = 0;
    }

    // From under water, more water is no obstacle.
    const bool in_dim_medium = nodes_[node_at(0).content].stores_light && !nodes_[node_at(0).content].passes_sunlight;
    Finding finding;
    float sum = 0;
    int samples = 0;
    bool obstructed = false;
    for (int solid_run = 0; distance < ray.length && solid_run < 4;) {
        distance += step;
        const Node node = node_at(distance);
        const content::NodeDefinition& definition = nodes_[node.content];
        if (!definition.stores_light || !(definition.passes_sunlight || in_dim_medium)) {
            obstructed = true;
            ++solid_run;
            continue;
        }
        solid_run = 0;
        finding.sunlit |= !obstructed && distance >= sun_counts_from && node.day_light() == sunlight;
        sum += brightness_of(node, day_night_ratio);
        ++samples;
    }
    if (samples > 0)
        finding.brightness = sum / static_cast<float>(samples);
    return finding;
}

SkySight SkyProbe::look(glm::dvec3 eye, glm::vec3 forward, float view_range, float day_night_ratio) const {
    const glm::vec3 right = glm::normalize(glm::vec3(forward.z + 1e-6F, 0, -forward.x));
    const glm::vec3 above = glm::cross(forward, right);
    std::vector<float> found;
    for (int index = 0; index < ray_count; ++index) {
        const glm::vec3 sample = spread_sample(index);
        const glm::vec3 direction = forward + right * (4 * sample.x - 2) + above * (2 * sample.y - 1);
        const Ray ray{eye, glm::normalize(direction), std::min(1.2F * view_range, longest_ray), sample.z};
        const Finding finding = follow(ray, day_night_ratio);
        if (finding.sunlit)
            return {true, curve_.sample(day_night_ratio)};
        if (finding.brightness)
            found.push_back(*finding.brightness);
    }

    if (found.empty()) {
        const Node here = map_.node(node_around(eye));
        // With no rock and no light anywhere near, we are in space that the server hasn't sent: open air.
        if (here.content == content::ignore_id)
            return {true, curve_.sample(day_night_ratio)};
        return {here.day_light() == sunlight, brightness_of(here, day_night_ratio)};
    }
    // The middle half, so that one lamp or one dark corner doesn't decide.
    std::sort(found.begin(), found.end());
    const auto trim = std::ssize(found) / 4;
    const float sum = std::accumulate(found.begin() + trim, found.end() - trim, 0.0F);
    return {false, sum / static_cast<float>(std::ssize(found) - 2 * trim)};
}

} // namespace welkin::world
