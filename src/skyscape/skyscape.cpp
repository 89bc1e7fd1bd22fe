#include "skyscape/skyscape.h"

#include "sky/carrier.h"
#include "skyscape/change_queue.h"
#include "skyscape/cloud_light.h"
#include "skyscape/default_layers.h"
#include "skyscape/frame_plan.h"
#include "wire/format_error.h"

#include <spdlog/spdlog.h>

#include <random>

namespace welkin::skyscape {

struct Skyscape::State {
    State(std::shared_ptr<const media::Library> library, platform::Workers& workers, const Options& options)
        : default_layers(options), cloud_light(library, workers),
          changes(std::move(library), workers, options.star_seed.value_or(std::random_device()())) {}

    void show(const sky::LegacyLook& look) {
        DefaultLayers::Changes update = default_layers.update(look);
        changes.push(ChangeQueue::Source::legacy, std::move(update.layers));
        cloud_light.change(std::move(update.cloud_light));
    }

    sky::Carrier carrier;
    bool has_snapshot = false;
    sky::LegacyState legacy;
    DefaultLayers default_layers;
    CloudLight cloud_light;
    ChangeQueue changes;
    sky::Stack stack;
    sky::Conditions conditions;
    std::span<const sky::Appearance> layers;
    LayerFilter filter;
    std::vector<sky::Appearance> filtered;
    render::SkyFrame frame;
};

Skyscape::Skyscape(std::shared_ptr<const media::Library> library, platform::Workers& workers, const Options& options)
    : state_(std::make_unique<State>(std::move(library), workers, options)) {
    state_->show({});
}

Skyscape::~Skyscape() = default;

bool Skyscape::receive_hud_name(std::string_view name,
                                const std::function<void(std::uint8_t, std::string_view)>& take_other) {
    if (!sky::Carrier::is_piece(name))
        return false;
    try {
        const std::optional<std::string> bytes = state_->carrier.receive(name);
        if (!bytes)
            return true;
        sky::Packet packet = sky::decode_packet(*bytes);
        for (const std::string& problem : packet.problems)
            spdlog::warn("{}", problem);
        if (take_other)
            for (const auto& [type, body] : packet.others)
                take_other(type, body);
        if (packet.clock)
            state_->conditions.set_clock(*packet.clock);
        state_->has_snapshot |= packet.snapshot;
        state_->changes.push(packet.snapshot ? ChangeQueue::Source::snapshot : ChangeQueue::Source::mod,
                             std::move(packet.changes));
    } catch (const wire::FormatError& error) {
        spdlog::warn("ignored a sky packet: {}", error.what());
    }
    return true;
}

bool Skyscape::has_snapshot() const {
    return state_->has_snapshot;
}

void Skyscape::receive_legacy(sky::LegacyPacket kind, std::string_view body) {
    try {
        sky::LegacyState legacy = sky::read_legacy(state_->legacy, kind, body);
        if (legacy.look != state_->legacy.look)
            state_->show(legacy.look);
        state_->legacy = std::move(legacy);
    } catch (const std::runtime_error& error) {
        spdlog::warn("ignored a legacy sky packet: {}", error.what());
    }
}

const sky::LegacyState& Skyscape::legacy() const {
    return state_->legacy;
}

bool Skyscape::loading() const {
    return state_->changes.loading() || state_->cloud_light.loading();
}

const render::SkyFrame& Skyscape::advance(double seconds, const sky::Inputs& inputs) {
    State& state = *state_;
    state.changes.apply_ready(seconds, state.stack);
    state.conditions.advance(seconds, inputs);
    state.layers = state.stack.advance(seconds, state.conditions);
    state.cloud_light.advance(seconds, state.conditions, state.legacy.clouds);

    std::span<const sky::Appearance> appearances = state.layers;
    if (!state.filter.shows_all() || inputs.in_cloud) {
        state.filtered.assign(appearances.begin(), appearances.end());
        std::erase_if(state.filtered, [&](const sky::Appearance& one) { return !state.filter.shows(one.handle); });
        if (inputs.in_cloud)
            state.cloud_light.enshroud(state.filtered);
        appearances = state.filtered;
    }

    plan_frame(appearances, state.frame);
    state.frame.lighting = sky::gather_lighting(appearances);
    if (const auto& fog_color = state.legacy.air.fog_color)
        state.frame.lighting.fog = glm::vec3(*fog_color) / 255.0F;
    return state.frame;
}

glm::vec4 Skyscape::cloud_color() const {
    return state_->cloud_light.color();
}

void Skyscape::set_clock(const sky::ServerClock& clock) {
    state_->conditions.set_clock(clock);
}

void Skyscape::cut() {
    state_->conditions.cut();
}

std::span<const sky::Appearance> Skyscape::layers() const {
    return state_->layers;
}

const sky::Readings& Skyscape::readings() const {
    return state_->conditions.readings();
}

LayerFilter& Skyscape::filter() {
    return state_->filter;
}

} // namespace welkin::skyscape
