#include "game/hud/hud.h"

#include "game/log.h"
#include "game/options.h"
#include "world/grid.h"

namespace welkin::game {
namespace {

namespace message = net::message;

// Older servers leave these two to the client.
constexpr int first_protocol_with_minimap_element = 44;
constexpr int first_protocol_with_hotbar_element = 46;
const hud::Element own_minimap{
    .kind = hud::Kind::minimap, .position = {1, 0}, .alignment = {-1, 1}, .offset = {-10, 10}, .size = {256, 256}};
const hud::Element own_hotbar{
    .kind = hud::Kind::hotbar, .position = {0.5F, 1}, .alignment = {0, -1}, .offset = {0, -4}};

} // namespace

template <typename Read>
void Hud::guarded(Read read) {
    try {
        read();
    } catch (const wire::FormatError& error) {
        venue_.problems.add(std::string("Ignored a change to the HUD: ") + error.what());
    }
}

void Hud::handle(const message::HudAdded& added) {
    guarded([&] {
        wire::Reader in(added.body);
        const std::uint32_t id = in.u32();
        board_.add(id, hud::read_element(in, venue_.protocol));
    });
}

void Hud::handle(const message::HudChanged& changed) {
    guarded([&] {
        wire::Reader in(changed.body);
        const std::uint32_t id = in.u32();
        board_.change(id, in, venue_.protocol);
    });
}

void Hud::handle(const message::HotbarImage& image) {
    (image.of_selection ? hotbar_images_.selection : hotbar_images_.row) = image.texture;
}

void Hud::handle(const message::MinimapModes& modes) {
    guarded([&] { minimap_.set_modes(hud::MinimapModes(wire::Reader(modes.body))); });
}

void Hud::handle(const message::NodeChange& change) {
    minimap_.touch(world::block_around(change.position));
}

void Hud::handle(const message::NodeRemoval& removal) {
    minimap_.touch(world::block_around(removal.position));
}

bool Hud::has_own_minimap() const {
    return venue_.protocol < first_protocol_with_minimap_element && venue_.hud_flags & message::HudFlags::minimap;
}

void Hud::press_minimap_key() {
    if (!venue_.options.hud.minimap) {
        notice_ = "The minimap is off in your settings";
    } else if (!has_own_minimap() && !board_.has(hud::Kind::minimap)) {
        notice_ = "The game gives you no minimap now";
    } else {
        minimap_.next_mode();
        notice_ = minimap_.mode().title();
    }
}

void Hud::advance(double seconds, const Controls& controls) {
    if (controls.pressed.has(Action::toggle_hud)) {
        is_shown_ = !is_shown_;
        notice_ = is_shown_ ? "The HUD is on" : "The HUD is off";
    }
    // With sneak, the key switches the setting for its shape.
    if (controls.pressed.has(Action::minimap) && !controls.is_down(Action::sneak) && is_shown_)
        press_minimap_key();
    minimap_.advance(seconds);
}

std::span<const hud::Element* const> Hud::elements() {
    shown_ = board_.in_order();
    const auto add = [&](const hud::Element& own) {
        shown_.insert(std::ranges::upper_bound(shown_, own.z_index, {}, &hud::Element::z_index), &own);
    };
    if (has_own_minimap())
        add(own_minimap);
    if (venue_.protocol < first_protocol_with_hotbar_element && venue_.hud_flags & message::HudFlags::hotbar)
        add(own_hotbar);
    if (!is_shown_)
        std::erase_if(shown_, [](const hud::Element* element) { return element->hideable; });
    return shown_;
}

} // namespace welkin::game
