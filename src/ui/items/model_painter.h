#pragma once

#include "game/log.h"
#include "paint/list.h"
#include "portrait/turntable.h"

#include <future>
#include <map>

namespace welkin::entities {
class Tailor;
}
namespace welkin::platform {
class Workers;
}

namespace welkin::ui {

struct DressedModel {
    std::string mesh;
    std::vector<std::string> textures;

    auto operator<=>(const DressedModel&) const = default; // NOLINT(modernize-use-nullptr)
};

/// Shows models in forms. They are loaded and drawn on the workers, and drawn again only when their pose changes.
/// Callers keep nothing, so a form that is sent anew doesn't blink.
class ModelPainter {
public:
    /// Loaded at once. Further ones are not shown.
    static constexpr std::size_t max_models = 256;
    /// A larger picture is drawn with this many, and stretched.
    static constexpr float max_pixels = 1 << 20;

    ModelPainter(std::shared_ptr<entities::Tailor> tailor, platform::Workers& workers)
        : tailor_(std::move(tailor)), workers_(workers) {}

    /// Call in each frame. It shows the last picture that is ready, if any.
    void paint(paint::List& list, const paint::Rect& area, const DressedModel& model, const portrait::Pose& pose);
    /// Of its animation. Empty until a painted model has loaded.
    std::optional<float> last_frame(const DressedModel& model) const;

    void next_frame(double seconds);
    /// For when a missing file may have come.
    void forget_faulty();
    /// Whether a model of this frame had no picture yet.
    bool busy() const { return busy_; }

private:
    struct View {
        glm::ivec2 size{};
        portrait::Pose pose;
        std::future<paint::Picture> coming;
        paint::Picture shown;
    };
    struct Entry {
        std::future<std::shared_ptr<const portrait::Turntable>> loading;
        std::shared_ptr<const portrait::Turntable> turntable;
        /// One for each time that it is painted in a frame.
        std::vector<View> views;
        std::size_t views_used = 0;
        double unseen_seconds = 0;
    };

    /// Null until it has loaded.
    Entry* loaded(const DressedModel& model);

    std::shared_ptr<entities::Tailor> tailor_;
    platform::Workers& workers_;
    std::map<DressedModel, Entry> entries_;
    game::ProblemLog problems_;
    bool busy_ = false;
};

} // namespace welkin::ui
