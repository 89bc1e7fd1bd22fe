#pragma once

#include "formspec/host.h"

#include <functional>

namespace welkin::game {
class Play;
}

namespace welkin::ui {

class Kit;

/// Gives forms the game's pictures, items, inventories and sounds.
class FormHost : public formspec::Host {
public:
    struct Outlets {
        std::function<void(const formspec::Fields&)> send;
        std::function<void(const std::string&)> offer_url;
    };

    FormHost(game::Play& play, Kit& kit, Outlets outlets) : play_(play), kit_(kit), outlets_(std::move(outlets)) {}

    text::Fonts& fonts() override;
    std::string translate(std::string_view marked) override;
    paint::Picture picture(const std::string& texture) override;
    paint::Picture picture_now(const std::string& texture) override;
    void paint_item(paint::List& list, const paint::Rect& area, const content::ItemStack& stack) override;
    void paint_model(paint::List& list, const paint::Rect& area, const formspec::ModelView& model) override;
    std::optional<float> last_frame(const formspec::ModelView& model) override;
    content::InventoryAccess& inventories() override;
    std::optional<std::string> node_metadata(std::string_view key) override;
    void send(const formspec::Fields& fields) override { outlets_.send(fields); }
    void play_sound(const std::string& name) override;
    void offer_url(const std::string& url) override { outlets_.offer_url(url); }

private:
    game::Play& play_;
    Kit& kit_;
    Outlets outlets_;
};

} // namespace welkin::ui
