#include "entities/looks/tailor.h"

#include "entities/looks/node_look.h"
#include "entities/looks/passes.h"
#include "entities/looks/shapes.h"
#include "entities/object.h"
#include "media/texture.h"
#include "mesh/tile_frames.h"

#include <fmt/core.h>

namespace welkin::entities {
namespace {

using net::object::Visual;

media::Model plain_shape(Visual visual) {
    constexpr glm::vec3 flat(model_units_per_node, model_units_per_node, 0);
    switch (visual) {
    case Visual::cube: return box_sides(glm::vec3(model_units_per_node), world::sides);
    case Visual::upright_sprite: return box_sides(flat, std::array{world::north, world::south});
    default: return box_sides(flat, std::array{world::south});
    }
}

} // namespace

Tailor::Tailor(std::shared_ptr<const content::ItemTable> items, std::shared_ptr<const mesh::Appearance> appearance,
               std::shared_ptr<const media::Library> library, mesh::ModelLoader load_model)
    : items_(std::move(items)), appearance_(std::move(appearance)), library_(std::move(library)),
      load_model_(std::move(load_model)) {}

std::shared_ptr<const Texture> Tailor::texture(const content::ItemImage& image, Problems& problems) {
    const auto& [kind, shape, seconds] = image.animation;
    const std::string key = fmt::format("{} {} {} {} {} {}", generation_.load(), static_cast<int>(kind), shape.x,
                                        shape.y, seconds, image.texture);
    return textures_.get(key, [&] {
        media::Texture built = media::build_texture(image.texture, *library_);
        problems.insert(problems.end(), built.problems.begin(), built.problems.end());
        if (*texels_ + built.image.pixels.size() > max_texels) {
            problems.emplace_back("the textures of objects are past the limit of 1 GiB");
            built.image = media::Image({1, 1}, {255, 0, 255, 255});
        }
        Texture made = mesh::cut_frames(std::move(built.image), image.animation);
        std::size_t count = 0;
        for (media::Image& frame : made.frames) {
            if (std::max(frame.size.x, frame.size.y) > max_texture_side)
                frame = mesh::resampled(frame, glm::min(frame.size, max_texture_side));
            count += frame.pixels.size();
        }
        *texels_ += count;
        return std::shared_ptr<const Texture>(new Texture(std::move(made)), [count, all = texels_](Texture* unused) {
            *all -= count;
            delete unused;
        });
    });
}

std::shared_ptr<const media::Model> Tailor::model(const std::string& file_name, Problems& problems) {
    return models_.get(fmt::format("{} {}", generation_.load(), file_name), [&] {
        try {
            return std::make_shared<const media::Model>(load_model_(file_name));
        } catch (const wire::FormatError& error) {
            problems.push_back(fmt::format("an object can't be shown: {}", error.what()));
            return finished({});
        }
    });
}

void Tailor::dress(Look& look, const net::object::Costume& costume) {
    const bool has_sheet = costume.visual == Visual::sprite || costume.visual == Visual::upright_sprite;
    for (std::size_t index = 0; index < look.model->surfaces.size(); ++index) {
        const media::Surface& surface = look.model->surfaces[index];
        // The last texture covers the surfaces that have none.
        const std::size_t slot = std::min<std::size_t>(surface.texture_slot, costume.textures.size() - 1);
        const auto cover =
            texture({costume.textures.empty() ? "no_texture.png" : costume.textures[slot]}, look.problems);
        if (!has_sheet)
            add_by_pass(look, index, cover, costume.blended);
        else if (const std::optional<mesh::Pass> pass = pass_for(mesh::coverage_of(cover->frames), costume.blended))
            look.parts.push_back({index, surface.indices, cover, *pass});
    }
}

Look Tailor::make(const net::object::Costume& costume) {
    if (costume.visual == Visual::node)
        return node_look(appearance_, {costume.node, 0, costume.param2}, glm::vec3(model_units_per_node));
    if (costume.visual == Visual::item || costume.visual == Visual::wielditem)
        return item_look(content::read_item_stack(costume.item), costume.visual == Visual::wielditem);
    Look look;
    look.model =
        costume.visual == Visual::mesh ? model(costume.mesh, look.problems) : finished(plain_shape(costume.visual));
    dress(look, costume);
    return look;
}

} // namespace welkin::entities
