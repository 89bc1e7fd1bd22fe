#include "ui/forms/form_host.h"

#include "game/forms/forms.h"
#include "game/inventories/inventories.h"
#include "game/play.h"
#include "game/sounds/sounds.h"
#include "ui/items/item_painter.h"
#include "ui/items/model_painter.h"
#include "ui/kit.h"

namespace welkin::ui {

text::Fonts& FormHost::fonts() {
    return kit_.fonts();
}

std::string FormHost::translate(std::string_view marked) {
    return kit_.translate(marked);
}

paint::Picture FormHost::picture(const std::string& texture) {
    return kit_.picture(texture);
}

paint::Picture FormHost::picture_now(const std::string& texture) {
    return kit_.picture_now(texture);
}

void FormHost::paint_item(paint::List& list, const paint::Rect& area, const content::ItemStack& stack) {
    kit_.items().paint(list, area, stack);
}

void FormHost::paint_model(paint::List& list, const paint::Rect& area, const formspec::ModelView& model) {
    kit_.items().models().paint(list, area, {model.mesh, model.textures}, {model.rotation, model.frame});
}

std::optional<float> FormHost::last_frame(const formspec::ModelView& model) {
    return kit_.items().models().last_frame({model.mesh, model.textures});
}

content::InventoryAccess& FormHost::inventories() {
    return play_.inventories();
}

std::optional<std::string> FormHost::node_metadata(std::string_view key) {
    const formspec::Source* form = play_.forms().shown();
    const world::NodeMetadata* metadata = form && form->node ? play_.inventories().metadata(*form->node) : nullptr;
    return metadata ? std::optional<std::string>(metadata->field(key)) : std::nullopt;
}

void FormHost::play_sound(const std::string& name) {
    play_.sounds().play({name});
}

} // namespace welkin::ui
