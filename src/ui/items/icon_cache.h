#pragma once

#include "content/inventory.h"
#include "entities/looks/look.h"
#include "game/log.h"

#include <chrono>
#include <unordered_map>

namespace welkin::entities {
class Tailor;
}

namespace welkin::ui {

/// Draws each icon once for each size, a few in a frame, and keeps the ones last used.
class IconCache {
public:
    /// 32 MiB, or 3,600 icons of 48 x 48. Those of the last frame stay even if they are more.
    static constexpr std::size_t max_pixels = 8 << 20;
    /// Once a frame has spent this on new icons, the rest wait for the next.
    static constexpr std::chrono::milliseconds time_per_frame{4};

    explicit IconCache(std::shared_ptr<entities::Tailor> tailor) : tailor_(std::move(tailor)) {}

    /// As portrait::draw_icon gives them, valid until the next frame. None while it has to wait.
    std::span<const entities::Sheet> layers(const content::ItemStack& stack, glm::ivec2 size);
    void next_frame();
    /// For when a missing file may have come.
    void forget_faulty();

    /// Whether an icon had to wait in this frame.
    bool busy() const { return busy_; }
    std::size_t pixels() const { return pixels_; }

private:
    struct Icon {
        std::vector<entities::Sheet> layers;
        bool is_faulty = false;
        std::size_t pixels = 0;
        std::uint64_t last_frame = 0;
    };

    Icon draw(const content::ItemStack& stack, glm::ivec2 size);
    template <typename Predicate>
    void forget(Predicate is_unwanted);

    std::shared_ptr<entities::Tailor> tailor_;
    std::unordered_map<std::string, Icon> icons_;
    std::string key_;
    game::ProblemLog problems_;
    std::size_t pixels_ = 0;
    std::uint64_t frame_ = 0;
    std::chrono::steady_clock::duration spent_{};
    bool busy_ = false;
};

} // namespace welkin::ui
