#include "game/acting/marker.h"

#include "entities/world.h"
#include "game/scenery.h"
#include "media/texture.h"
#include "mesh/tile_frames.h"

namespace welkin::game {
namespace {

/// Square frames, one below another, that last a second each.
std::shared_ptr<const entities::Texture> load_strip(const Content& content, std::string_view name) {
    media::Texture built = media::build_texture(name, *content.library);
    log_problems(built.problems);
    entities::Texture strip =
        mesh::cut_frames(std::move(built.image), {content::Animation::Kind::vertical_strip, {1, 1}, 1});
    strip.seconds_per_frame = 1;
    return std::make_shared<const entities::Texture>(std::move(strip));
}

} // namespace

Marker::Marker(const Venue& venue)
    : venue_(venue), map_(venue.scenery.terrain().map()), light_(map_, *venue.content.appearance),
      halo_(load_strip(venue.content, "halo.png")), cracks_(load_strip(venue.content, "crack_anylength.png")) {}

Marker::~Marker() = default;

entities::Light Marker::light_beside(glm::ivec3 position) const {
    const auto light_at = [this](glm::ivec3 cell) { return light_.around(cell, {{}, {}}, 0); };
    entities::Light brightest = light_at(position);
    for (const glm::ivec3 step : world::side_steps)
        if (const entities::Light light = light_at(position + step);
            light.sky + light.lamps > brightest.sky + brightest.lamps)
            brightest = light;
    return brightest;
}

std::optional<render::Highlight> Marker::highlight_of(const Target& target) const {
    const ActingOptions& options = venue_.options.acting;
    render::Highlight highlight;
    if (target.node()) {
        highlight.position = target.node()->under;
        highlight.boxes = world::selection_boxes(map_, venue_.content.appearance->nodes(), target.node()->under);
    } else if (target.object() && options.highlights_objects) {
        const entities::Object& object = *venue_.objects.find(target.object()->id);
        const net::object::Selection& selection = object.properties.selection;
        highlight = {object.position, selection_axes(object), {{selection.box_min, selection.box_max}}};
    }
    if (highlight.boxes.empty() || options.highlighting == Highlighting::none)
        return std::nullopt;
    highlight.lit_face = target.normal;
    highlight.light = light_beside(world::node_around(highlight.position));
    highlight.halo = options.highlighting == Highlighting::halo ? halo_ : nullptr;
    highlight.outline_color = glm::vec3(options.outline_color) / 255.0F;
    highlight.outline_width = static_cast<float>(options.outline_width);
    return highlight;
}

void Marker::crack(glm::ivec3 position, float progress) {
    const int stage = std::min(static_cast<int>(progress * static_cast<float>(crack_stages())), crack_stages() - 1);
    const world::Node node = map_.node(position);
    // Each stage gets a fresh mesh, which catches up with the light and the neighbours.
    if (marks_.cracks && marks_.cracks->stage == stage && cracked_position_ == position && cracked_node_ == node)
        return;
    cracked_position_ = position;
    cracked_node_ = node;
    const glm::ivec3 block = world::block_around(position);
    const std::uint8_t span = venue_.content.appearance->look(node.content).tiles[0].world_span;
    marks_.cracks = {block,
                     std::make_shared<const mesh::BlockMesh>(mesher_->build_node(position, map_.neighborhood(block))),
                     cracks_, stage, std::max<float>(span, 1)};
}

void Marker::update(const Target& target, std::optional<float> dig_progress) {
    // Cracks are drawn with the terrain's textures, which a change of settings replaces.
    if (const auto& current = venue_.scenery.terrain().shared_appearance();
        std::exchange(meshed_with_, current.get()) != current.get()) {
        mesher_ = std::make_unique<mesh::Mesher>(current);
        light_.follow(current->options());
        marks_.cracks.reset();
    }
    marks_.highlight = highlight_of(target);
    if (dig_progress && target.node())
        crack(target.node()->under, *dig_progress);
    else
        marks_.cracks.reset();
}

} // namespace welkin::game
