#include "render/translucent_order.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <tuple>

namespace welkin::render {

void TranslucentOrder::begin(Interleaved& walls, glm::dvec3 eye) {
    walls_ = &walls;
    eye_in_node_ = glm::fract(eye + 0.5);
    things_.clear();
    depths_.clear();
}

TranslucentOrder::Depth TranslucentOrder::depth_of(glm::vec3 from_eye) const {
    const glm::vec3 steps = glm::abs(glm::floor(from_eye + eye_in_node_));
    return {walls_->shell_of(from_eye), static_cast<int>(steps.x + steps.y + steps.z)};
}

void TranslucentOrder::add(LoosePainter& painter, std::uint32_t thing, glm::vec3 from_eye) {
    things_.push_back({depth_of(from_eye), glm::dot(from_eye, from_eye), thing, &painter});
}

void TranslucentOrder::sort() {
    // Of things in one place, the one with the lower number is drawn first.
    std::ranges::sort(things_, [](const Thing& a, const Thing& b) {
        return std::tie(a.depth, a.distance_squared, b.number) < std::tie(b.depth, b.distance_squared, a.number);
    });
    for (const Thing& thing : things_)
        if (depths_.empty() || depths_.back() != thing.depth)
            depths_.push_back(thing.depth);
}

int TranslucentOrder::shell_of(glm::vec3 from_eye) const {
    if (depths_.empty())
        return walls_->shell_of(from_eye);
    // What is inside a node counts as behind its faces.
    const Depth depth = depth_of(from_eye);
    return depth.first + static_cast<int>(std::ranges::lower_bound(depths_, depth) - depths_.begin());
}

void TranslucentOrder::draw_behind(int shell) {
    const auto farthest_shell = [this] { return depths_.back().first + std::ssize(depths_) - 1; };
    while (!depths_.empty() && farthest_shell() >= shell) {
        const int wall_shell = depths_.back().first;
        walls_->draw_behind(wall_shell);
        // All that no wall or quad comes between goes in as few runs as can be.
        while (!depths_.empty() && depths_.back().first == wall_shell && farthest_shell() >= shell)
            depths_.pop_back();
        paint_beyond_depths();
    }
    walls_->draw_behind(shell - static_cast<int>(depths_.size()));
}

void TranslucentOrder::paint_beyond_depths() {
    const auto is_due = [this] {
        return !things_.empty() && (depths_.empty() || things_.back().depth > depths_.back());
    };
    while (is_due()) {
        LoosePainter* painter = things_.back().painter;
        run_.clear();
        for (; is_due() && things_.back().painter == painter; things_.pop_back())
            run_.push_back(things_.back().number);
        painter->paint(run_);
    }
}

} // namespace welkin::render
