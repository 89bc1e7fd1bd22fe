#include "formspec/elements/content_kinds.h"

#include <cmath>

namespace welkin::formspec {
namespace {

// In degrees.
constexpr float max_tilt = 60;
constexpr double spin_per_second = -30;

class Model : public Element {
public:
    struct Motion {
        glm::vec2 first_rotation{};
        bool spins = false;
        bool follows_mouse = true;
        float first_frame = 0;
        float last_frame = max_number;
        float frames_per_second = 0;
        bool operator==(const Motion&) const = default;
    };

    Model(Setup setup, ModelView view, const Motion& motion, paint::Color background)
        : Element(std::move(setup), Role::surface), view_(std::move(view)), motion_(motion), background_(background) {
        turn({std::remainder(motion.first_rotation.x, 360.0F), motion.first_rotation.y});
    }

    void paint(paint::List& list) override {
        if (background_.a > 0)
            list.fill(rect, background_);
        const float last = std::min(motion_.last_frame, host().last_frame(view_).value_or(motion_.first_frame));
        const float first = std::min(motion_.first_frame, last);
        const double length = last - first;
        const double played = seconds_ * motion_.frames_per_second;
        view_.frame = first + static_cast<float>(length > 0 ? played - std::floor(played / length) * length : 0);
        host().paint_model(list, rect, view_);
    }

    void advance(double seconds) override {
        seconds_ += seconds;
        if (motion_.spins)
            turn({0, spin_per_second * seconds});
    }

    bool point(const Pointer& pointer) override {
        if (grip_ && pointer.kind == Pointer::Kind::move)
            turn({grip_->y - pointer.position.y, pointer.position.x - grip_->x});
        if (pointer.is_left_release())
            grip_.reset();
        else if (grip_ || (pointer.is_left_press() && motion_.follows_mouse))
            grip_ = pointer.position;
        return grip_.has_value();
    }

    void inherit(Element& earlier, Renewal) override {
        const auto& before = static_cast<Model&>(earlier);
        if (before.view_.mesh != view_.mesh || before.motion_ != motion_)
            return;
        view_.rotation = before.view_.rotation;
        seconds_ = before.seconds_;
        grip_ = before.grip_;
    }

private:
    void turn(glm::vec2 degrees) {
        view_.rotation = {std::clamp(view_.rotation.x + degrees.x, -max_tilt, max_tilt),
                          std::remainder(view_.rotation.y + degrees.y, 360.0F)};
    }

    ModelView view_;
    Motion motion_;
    paint::Color background_;
    double seconds_ = 0;
    std::optional<glm::vec2> grip_;
};

} // namespace

void read_model(Builder& builder, const Tag& tag) {
    ModelView view{tag.text(3)};
    for (const std::string_view texture : split(tag[4], ','))
        view.textures.push_back(unescape(texture));

    Model::Motion motion{.spins = is_yes(tag[6]),
                         .follows_mouse = tag[7].empty() || is_yes(tag[7]),
                         .frames_per_second = to_float(tag.text(9))};
    if (const std::vector<std::string_view> angles = split(tag[5], ','); angles.size() >= 2)
        motion.first_rotation = {to_float(angles[0]), to_float(angles[1])};
    if (const std::vector<std::string_view> frames = split(tag[8], ','); frames.size() == 2) {
        motion.first_frame = std::max(to_float(frames[0]), 0.0F);
        motion.last_frame = std::max(to_float(frames[1]), motion.first_frame);
    }
    const Style style = builder.style(tag.type, tag.text(2));
    builder.add<Model>(tag.text(2), builder.area(tag[0], tag[1], Legacy::slots), style, std::move(view), motion,
                       style.color("bgcolor", {0, 0, 0, 0}));
}

} // namespace welkin::formspec
