#pragma once

#include "entities/light_probe.h"
#include "entities/world.h"
#include "game/entities/hand.h"
#include "game/entities/name_tag.h"
#include "game/entities/wardrobe.h"
#include "mesh/culling/view_volume.h"
#include "render/entities/entity_frame.h"
#include "render/frame.h"

namespace welkin::game {

/// What the player sees of themselves.
struct SelfView {
    bool first_person = true;
    const Hand* hand = nullptr; ///< Null to show none.
};

/// Dresses a world's objects and the player's hand, and describes those that are in view.
class Cast {
public:
    Cast(const Content& content, const world::Map& map, platform::Workers& workers);

    /// For the camera, range and fog of `frame`. Valid until the next call, or until `objects` changes.
    const render::EntityFrame& advance(double seconds, entities::World& objects, const render::Frame& frame,
                                       const SelfView& self);
    /// Of the same frame, from far to near.
    std::span<const NameTag> name_tags() const { return name_tags_; }
    const Wardrobe& wardrobe() const { return wardrobe_; }

private:
    struct Role {
        std::uint64_t serial = 0;
        net::object::Visual visual{};
        std::uint32_t costume_version = 0;
        Wardrobe::Outfit outfit;
    };

    const entities::Look* dress(entities::Object& object);
    void add_figure(entities::Object& object, const entities::Look& look, const render::Frame& frame,
                    const mesh::ViewVolume& view);
    void advance_hand(const SelfView& self, glm::dvec3 eye);

    entities::LightProbe light_;
    std::shared_ptr<const mesh::TileTextures> styled_for_;
    Wardrobe wardrobe_;
    std::map<entities::ObjectId, Role> roles_;
    std::optional<content::ItemStack> hand_item_;
    Wardrobe::Outfit hand_outfit_;
    render::EntityFrame frame_;
    std::vector<NameTag> name_tags_;
};

} // namespace welkin::game
