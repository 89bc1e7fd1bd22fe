#include "ui/items/model_painter.h"

#include "entities/looks/tailor.h"
#include "platform/workers.h"

#include <cmath>
#include <utility>

namespace welkin::ui {
namespace {

/// Players open their inventory again and again.
constexpr double seconds_kept = 120;
constexpr std::size_t max_unseen = 16;

glm::ivec2 picture_size(glm::vec2 area) {
    area = glm::clamp(area, 1.0F, ModelPainter::max_pixels);
    return glm::max(glm::round(area * std::min(std::sqrt(ModelPainter::max_pixels / (area.x * area.y)), 1.0F)), 1.0F);
}

} // namespace

ModelPainter::Entry* ModelPainter::loaded(const DressedModel& model) {
    if (entries_.size() >= max_models && !entries_.contains(model))
        return nullptr;
    const auto [found, is_new] = entries_.try_emplace(model);
    Entry& entry = found->second;
    entry.unseen_seconds = 0;
    if (is_new)
        entry.loading = workers_.run([tailor = tailor_, model] {
            return std::make_shared<const portrait::Turntable>(tailor->make({.visual = net::object::Visual::mesh,
                                                                             .mesh = model.mesh,
                                                                             .textures = model.textures,
                                                                             .blended = true}));
        });
    if (!entry.turntable && platform::is_ready(entry.loading)) {
        entry.turntable = entry.loading.get();
        for (const std::string& problem : entry.turntable->look().problems)
            problems_.add(problem);
    }
    busy_ |= !entry.turntable;
    return entry.turntable ? &entry : nullptr;
}

void ModelPainter::paint(paint::List& list, const paint::Rect& area, const DressedModel& model,
                         const portrait::Pose& pose) {
    Entry* entry = list.shows(area) ? loaded(model) : nullptr;
    if (!entry)
        return;
    if (entry->views_used == entry->views.size())
        entry->views.emplace_back();
    View& view = entry->views[entry->views_used++];
    if (view.coming.valid() && platform::is_ready(view.coming))
        view.shown = view.coming.get();
    if (const glm::ivec2 size = picture_size(area.size());
        !view.coming.valid() && (size != view.size || pose != view.pose)) {
        view.size = size;
        view.pose = pose;
        view.coming = workers_.run([turntable = entry->turntable, size, pose] {
            return std::make_shared<const media::Image>(turntable->picture(size, pose));
        });
    }
    busy_ |= !view.shown;
    list.picture(area, view.shown);
}

std::optional<float> ModelPainter::last_frame(const DressedModel& model) const {
    const auto found = entries_.find(model);
    if (found == entries_.end() || !found->second.turntable)
        return std::nullopt;
    return found->second.turntable->last_frame();
}

void ModelPainter::next_frame(double seconds) {
    std::size_t unseen = 0;
    for (auto next = entries_.begin(); next != entries_.end();) {
        Entry& entry = next->second;
        entry.views.resize(std::exchange(entry.views_used, 0));
        const bool goes = entry.unseen_seconds > 0 && (entry.unseen_seconds > seconds_kept || ++unseen > max_unseen);
        entry.unseen_seconds += seconds;
        next = goes ? entries_.erase(next) : std::next(next);
    }
    busy_ = false;
}

void ModelPainter::forget_faulty() {
    std::erase_if(entries_, [](const auto& pair) {
        return !pair.second.turntable || !pair.second.turntable->look().problems.empty();
    });
}

} // namespace welkin::ui
