#include "game/entities/cast.h"

#include "lights/field.h"
#include <algorithm>
#include <utility>

namespace welkin::game {
namespace {

using entities::Object;
using net::object::Visual;

/// Sprites take their size here, as what is attached to them doesn't inherit it.
void place_sprite(entities::Figure& figure, const Object& object, const render::Camera& camera) {
    const net::object::Properties& properties = object.properties;
    if (properties.costume.visual == Visual::upright_sprite) {
        if (!object.player_name.empty())
            figure.from_eye += figure.axes[1] * (properties.size.y * entities::model_units_per_node / 2);
    } else {
        const glm::vec3 right(std::cos(camera.yaw), 0, std::sin(camera.yaw));
        figure.axes =
            glm::mat3(right, glm::cross(camera.forward(), right), camera.forward()) / entities::model_units_per_node;
    }
    figure.axes[0] *= properties.size.x;
    figure.axes[1] *= properties.size.y;
    if (properties.costume.visual != Visual::unknown && properties.sheet.x != 0 && properties.sheet.y != 0) {
        figure.uv_scale = 1.0F / glm::vec2(properties.sheet);
        figure.uv_offset = glm::vec2(object.sprite_cell(camera.position) % properties.sheet) * figure.uv_scale;
    }
}

float longest_axis(const glm::mat3& axes) {
    return std::sqrt(std::max({glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2])}));
}

/// In the model's units, around its centre.
float reach_of(const media::Model& model, entities::Skeleton& skeleton) {
    if (!skeleton.is_overridden())
        return model.animated_radius;
    // Overrides can put a bone anywhere. Each vertex stays within the rest pose's sphere as some bone has moved it.
    float reach = model.animated_radius;
    for (const glm::mat4& joint : skeleton.skin())
        reach = std::max(reach, glm::distance(glm::vec3(joint * glm::vec4(model.center, 1)), model.center) +
                                    model.radius * longest_axis(glm::mat3(joint)));
    return reach;
}

} // namespace

Cast::Cast(const Content& content, const world::Map& map, platform::Workers& workers)
    : light_(map, *content.appearance), wardrobe_(content, workers) {}

const entities::Look* Cast::dress(Object& object) {
    Role& role = roles_[object.id];
    // Each visual has its own scale, so the look of another can't stand in until the new one is ready.
    if (role.serial != object.serial || role.visual != object.properties.costume.visual)
        role = {object.serial, object.properties.costume.visual};
    if (std::exchange(role.costume_version, object.costume_version) != object.costume_version)
        wardrobe_.change(role.outfit, object.costume());
    const entities::Look* look = wardrobe_.look(role.outfit);
    if (look)
        object.skeleton.set_model(look->model);
    return look;
}

void Cast::add_figure(Object& object, const entities::Look& look, const render::Frame& frame,
                      const mesh::ViewVolume& view) {
    const net::object::Properties& properties = object.properties;
    const Visual visual = properties.costume.visual;
    entities::Figure figure{&look, object.position - frame.camera.position,
                            object.scaled_axes() / entities::model_units_per_node};
    if (visual == Visual::sprite || visual == Visual::upright_sprite || visual == Visual::unknown)
        place_sprite(figure, object, frame.camera);

    const glm::vec3 center = figure.from_eye + figure.axes * look.model->center;
    const float reach = reach_of(*look.model, object.skeleton) * longest_axis(figure.axes);
    if (!(reach < 1e6F && glm::length(center) < 1e6F) || !view.touches(center - reach, center + reach))
        return;
    const bool is_item = visual == Visual::item || visual == Visual::wielditem || visual == Visual::node;
    figure.skin = object.skeleton.skin();
    figure.light = light_.around(object.position, properties.body, properties.glow);
    if (frame.lights && properties.glow >= 0)
        figure.light.dynamic = frame.lights->at(frame.camera.position + glm::dvec3(center));
    figure.shaded = is_item || (properties.shaded && properties.glow == 0);
    figure.two_sided = !properties.culls_back_faces && (visual == Visual::mesh || visual == Visual::cube);
    figure.fogged = frame.fog && glm::length(center) + reach > frame.fog->start;
    frame_.figures.push_back(figure);
}

void Cast::advance_hand(const SelfView& self, glm::dvec3 eye) {
    frame_.hand.reset();
    if (!self.hand || !self.first_person)
        return;
    const Hand& hand = *self.hand;
    if (hand_item_ != hand.item())
        wardrobe_.change(hand_outfit_,
                         {.visual = Visual::wielditem, .item = content::item_string(hand_item_.emplace(hand.item()))});
    if (const entities::Look* look = wardrobe_.look(hand_outfit_))
        frame_.hand = {look, hand.position(), hand.axes(), {}, {}, {1, 1}, light_.around(eye, {{}, {}}, 0)};
}

const render::EntityFrame& Cast::advance(double seconds, entities::World& objects, const render::Frame& frame,
                                         const SelfView& self) {
    std::erase_if(roles_, [&](const auto& entry) { return !objects.find(entry.first); });
    if (std::exchange(styled_for_, frame.terrain.textures) != frame.terrain.textures) {
        light_.follow(styled_for_->options);
        frame_.warm_light = styled_for_->options.lighting_style == mesh::LightingStyle::warm;
    }
    wardrobe_.advance(seconds);
    advance_hand(self, frame.camera.position);
    if (frame_.hand && frame.lights)
        frame_.hand->light.dynamic = frame.lights->at(frame.camera.position);

    frame_.figures.clear();
    name_tags_.clear();
    const mesh::ViewVolume view(frame.camera.world_clip_from_relative(), frame.terrain.range);
    for (auto& [id, object] : objects.all()) {
        if (!object.properties.visible)
            continue;
        const entities::Look* look = dress(object);
        if (look && !look->parts.empty() && !(self.first_person && objects.is_hidden_in_first_person(object)))
            add_figure(object, *look, frame, view);
        if (&object != objects.local_player())
            if (std::optional<NameTag> tag = name_tag_of(object, frame.camera))
                name_tags_.push_back(std::move(*tag));
    }
    std::ranges::sort(frame_.figures, {},
                      [](const auto& figure) { return glm::dot(figure.from_eye, figure.from_eye); });
    std::ranges::sort(name_tags_, std::greater(), &NameTag::depth);
    return frame_;
}

} // namespace welkin::game
