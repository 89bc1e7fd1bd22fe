#pragma once

#include "content/inventory.h"
#include "paint/list.h"

#include <memory>

namespace welkin::game {
struct Content;
}
namespace welkin::platform {
class Workers;
}

namespace welkin::ui {

class Kit;
class ModelPainter;

/// Shows a game's items and models. Call it in each frame: it keeps what it has drawn.
class ItemPainter {
public:
    /// All three must outlive it.
    ItemPainter(Kit& kit, const game::Content& content, platform::Workers& workers);
    ~ItemPainter();

    /// The icon, wear bar and count. An empty stack paints nothing.
    void paint(paint::List& list, const paint::Rect& area, const content::ItemStack& stack);
    ModelPainter& models();

    /// Call between frames.
    void next_frame();
    /// Whether something that was asked for in this frame is still missing.
    bool busy() const;

private:
    void paint_count(paint::List& list, const paint::Rect& area, const content::ItemStack& stack);

    struct Stores;
    Kit& kit_;
    const game::Content& content_;
    std::unique_ptr<Stores> stores_;
    double seconds_ = 0;
};

} // namespace welkin::ui
