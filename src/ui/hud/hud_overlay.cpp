#include "ui/hud/hud_overlay.h"

#include "game/acting/actions.h"
#include "game/avatar/avatar.h"
#include "game/content.h"
#include "game/forms/forms.h"
#include "game/hud/hud.h"
#include "game/inventories/inventories.h"
#include "game/options.h"
#include "game/play.h"
#include "render/frame.h"
#include "ui/hud/crosshair.h"
#include "ui/hud/minimap_view.h"
#include "ui/hud/pictures.h"
#include "ui/hud/slots.h"
#include "ui/hud/texts.h"
#include "ui/kit.h"

#include <unordered_map>
#include <utility>

namespace welkin::ui {
namespace {

class HudOverlay : public Overlay {
public:
    HudOverlay(game::Play& play, Kit& kit) : play_(play), kit_(kit) {}

    void paint(paint::List& list, const render::Frame& frame, double /*seconds*/) override {
        game::Hud& hud = play_.hud();
        const game::Options& options = kit_.options();
        const ScreenSpace screen(list, kit_, frame.camera);
        if (const std::string notice = hud.take_notice(); !notice.empty())
            kit_.notify(notice);

        if (hud.is_shown() && play_.venue().hud_flags & net::message::HudFlags::crosshair &&
            play_.avatar().camera_mode() != game::CameraMode::in_front)
            paint_crosshair(screen, *play_.venue().content.library, play_.actions().points_at_object(),
                            {options.hud.crosshair_color, options.hud.crosshair_alpha});
        for (const hud::Element* element : hud.elements())
            paint_element(screen, *element);
        for (auto next = held_.begin(); next != held_.end();)
            next = std::exchange(next->second.is_used, false) ? std::next(next) : held_.erase(next);
        if (hud.is_shown() && !play_.forms().shown())
            paint_info_text(screen, play_.actions().info_text(), options.text.recent_chat_messages);
        if (options.hud.hurt_flash)
            list.fill({{}, screen.size}, paint::faded({180, 0, 0, 255}, play_.avatar().damage_flash()));
    }

private:
    struct Held {
        paint::Picture picture;
        bool is_used;
    };

    /// An image keeps its last picture while the next is being built, so that a bar doesn't blink as it fills.
    const paint::Picture& picture_of(const hud::Element& element) {
        Held& held = held_[&element];
        held.is_used = true;
        if (paint::Picture picture = kit_.picture(element.text); picture || element.text.empty())
            held.picture = std::move(picture);
        return held.picture;
    }

    void paint_element(const ScreenSpace& screen, const hud::Element& element) {
        const game::Player& player = play_.avatar().player();
        const game::HotbarImages& images = play_.hud().hotbar_images();
        const game::Inventories& inventories = play_.inventories();
        switch (element.kind) {
        case hud::Kind::image: return paint_image(screen, element, screen.anchor(element), picture_of(element));
        case hud::Kind::text: return paint_text(screen, element);
        case hud::Kind::statbar: return paint_statbar(screen, element);
        case hud::Kind::compass: return paint_compass(screen, element);
        case hud::Kind::inventory:
            return paint_inventory(screen, element, images, inventories.own().list(element.text));
        case hud::Kind::hotbar:
            return paint_hotbar(screen, element, images,
                                inventories.own().list("main").first(inventories.hotbar().length()),
                                inventories.hotbar().slot(), kit_.options().hud.hotbar_max_width);
        case hud::Kind::minimap:
            return paint_minimap(screen, element, play_.hud().minimap(), play_.venue().objects, player.seen_position(),
                                 player.yaw);
        case hud::Kind::waypoint:
            if (const std::optional<glm::vec2> anchor = screen.projected(element))
                paint_waypoint(screen, element, *anchor, player.seen_position());
            return;
        case hud::Kind::image_waypoint:
            if (const std::optional<glm::vec2> anchor = screen.projected(element))
                paint_image(screen, element, *anchor, picture_of(element));
            return;
        }
    }

    game::Play& play_;
    Kit& kit_;
    std::unordered_map<const hud::Element*, Held> held_;
};

} // namespace

std::unique_ptr<Overlay> make_hud_overlay(game::Play& play, Kit& kit) {
    return std::make_unique<HudOverlay>(play, kit);
}

} // namespace welkin::ui
