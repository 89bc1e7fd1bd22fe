#include "skyscape/cloud_light.h"

#include <glm/common.hpp>

namespace welkin::skyscape {
namespace {

/// Fog inside a cloud is a little darker than the sky there, so far hills keep a faint outline.
constexpr float fog_shade = 0.9F;

} // namespace

void CloudLight::advance(double seconds, const sky::Conditions& conditions, const sky::LegacyClouds& clouds) {
    changes_.apply_ready(seconds, stack_);
    const std::span<const sky::Appearance> appearances = stack_.advance(seconds, conditions);
    if (appearances.empty())
        return;
    light_ = appearances.back();
    const glm::vec3 lit = glm::max(glm::vec3(light_->color) * glm::vec3(clouds.color), glm::vec3(clouds.ambient));
    color_ = glm::vec4(lit, clouds.color.a) / 255.0F;
}

void CloudLight::enshroud(std::vector<sky::Appearance>& appearances) const {
    for (sky::Appearance& appearance : appearances)
        appearance.hidden |= appearance.layer->hide_indoors;
    if (!light_)
        return;
    sky::Appearance shroud = *light_;
    shroud.color = {glm::vec3(color_), light_->color.a};
    shroud.fog = {glm::vec3(color_) * fog_shade, light_->color.a};
    const auto is_in_front = [&](const sky::Appearance& other) { return other.layer->depth > shroud.layer->depth; };
    appearances.insert(std::ranges::find_if(appearances, is_in_front), shroud);
}

} // namespace welkin::skyscape
