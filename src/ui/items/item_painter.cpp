#include "ui/items/item_painter.h"

#include "entities/looks/tailor.h"
#include "game/content.h"
#include "portrait/icon.h"
#include "portrait/wear_bar.h"
#include "text/layout.h"
#include "ui/items/icon_cache.h"
#include "ui/items/model_painter.h"
#include "ui/kit.h"

#include <charconv>

namespace welkin::ui {
namespace {

using paint::Rect;

void paint_wear_bar(paint::List& list, const Rect& slot, float durability, paint::Color color) {
    const glm::vec2 unit = slot.size() / 16.0F;
    const Rect bar{glm::floor(slot.min + unit * glm::vec2(1, 14)), glm::floor(slot.max - unit)};
    const float end = std::floor(bar.min.x + bar.width() * durability);
    list.fill({bar.min, {end, bar.max.y}}, color);
    list.fill({{end, bar.min.y}, bar.max}, paint::black);
}

/// From 0 for the left or top to 1 for the right or bottom. Each axis has two bits of `count_alignment`.
glm::vec2 count_place(const content::ItemStack& stack) {
    const std::string_view digits = stack.meta("count_alignment");
    unsigned bits = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), bits);
    constexpr std::array places{1.0F, 0.0F, 0.5F, 1.0F};
    return {places[bits & 3], places[bits >> 2 & 3]};
}

} // namespace

struct ItemPainter::Stores {
    IconCache icons;
    ModelPainter models;
    media::Arrivals arrivals;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

ItemPainter::ItemPainter(Kit& kit, const game::Content& content, platform::Workers& workers)
    : kit_(kit), content_(content) {
    const std::shared_ptr<entities::Tailor> tailor = game::new_tailor(content);
    stores_ = std::make_unique<Stores>(
        Stores{IconCache(tailor), ModelPainter(tailor, workers), media::Arrivals(*content.library)});
}

ItemPainter::~ItemPainter() = default;

void ItemPainter::paint(paint::List& list, const Rect& area, const content::ItemStack& stack) {
    const Rect slot = Rect::at(glm::floor(area.min), glm::round(area.size()));
    if (stack.empty() || !list.shows(slot))
        return;
    const glm::ivec2 size = glm::min(slot.size(), float{portrait::max_icon_side});
    for (const auto& [texture, tint] : stores_->icons.layers(stack, size))
        list.picture(slot, {texture, &texture->frames[texture->frame_at(seconds_)]}, tint);
    if (stack.wear != 0)
        if (const content::ItemDefinition* item = content_.items->find(stack.name);
            item && item->kind == content::ItemDefinition::Kind::tool)
            paint_wear_bar(list, slot, portrait::durability(stack), portrait::wear_color(stack, *item));
    paint_count(list, slot, stack);
}

void ItemPainter::paint_count(paint::List& list, const Rect& area, const content::ItemStack& stack) {
    const std::string_view own = stack.meta("count_meta");
    if (own.empty() && stack.count < 2)
        return;
    const text::Layout& count = own.empty() ? kit_.text(std::to_string(stack.count)) : kit_.text(own);
    const paint::Clip clip(list, area);
    count.paint(list, glm::floor(area.min + (area.size() - count.size()) * count_place(stack)));
}

ModelPainter& ItemPainter::models() {
    return stores_->models;
}

void ItemPainter::next_frame() {
    const double before = seconds_;
    seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - stores_->start).count();
    if (stores_->arrivals.poll()) {
        stores_->icons.forget_faulty();
        stores_->models.forget_faulty();
    }
    stores_->icons.next_frame();
    stores_->models.next_frame(seconds_ - before);
}

bool ItemPainter::busy() const {
    return stores_->icons.busy() || stores_->models.busy();
}

} // namespace welkin::ui
