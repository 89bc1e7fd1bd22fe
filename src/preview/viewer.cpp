#include "preview/viewer.h"

#include "game/log.h"
#include "text/utf8.h"
#include "ui/layer_inspector.h"

#include <SDL_events.h>
#include <SDL_video.h>
#include <imgui.h>
#include <spdlog/spdlog.h>

#include <cmath>
#include <numbers>

namespace welkin::preview {
namespace {

constexpr double seconds_between_polls = 0.05;
/// A longer frame was spent loading, and shouldn't skip the start of a fade.
constexpr double longest_step = 0.2;
constexpr std::size_t max_error_bytes = 1000;

} // namespace

Viewer::Viewer(platform::Window& window, Show& show, WarningList& warnings)
    : window_(window), show_(show), warnings_(warnings), gui_(window) {}

void Viewer::take(const SDL_Event& event) {
    if (shows_panels_ && gui_.take(event))
        return;
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        dragging_ = event.type == SDL_MOUSEBUTTONDOWN;
    } else if (event.type == SDL_MOUSEMOTION && dragging_) {
        look({event.motion.xrel, event.motion.yrel}, (event.motion.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) == 0);
    } else if (event.type == SDL_MOUSEWHEEL && show_.moment.orbit) {
        show_.moment.orbit->zoom(static_cast<float>(event.wheel.y));
    } else if (event.type == SDL_MOUSEWHEEL) {
        float& fov = show_.moment.view.fov_degrees;
        fov = std::clamp(fov * std::pow(0.9F, static_cast<float>(event.wheel.y)), min_fov_degrees, max_fov_degrees);
    } else if (event.type == SDL_KEYDOWN && !event.key.repeat) {
        const SDL_Keycode key = event.key.keysym.sym;
        if (key == SDLK_SPACE)
            time_panel_.toggle_pause();
        restart_due_ |= key == SDLK_r;
        shows_panels_ ^= key == SDLK_F7;
    }
}

/// The sky follows the pointer, or else what is orbited does.
void Viewer::look(glm::vec2 dragged_pixels, bool main_button) {
    constexpr float half_turn = std::numbers::pi_v<float>;
    Moment& moment = show_.moment;
    int height = 0;
    SDL_GetWindowSize(window_.handle(), nullptr, &height);
    const glm::vec2 drag = dragged_pixels / static_cast<float>(height);
    if (moment.orbit && !main_button)
        return moment.orbit->pan(drag, moment);
    const glm::vec2 turn = drag * (moment.orbit ? -half_turn : game::camera_at(moment).fov_y);
    moment.yaw = static_cast<float>(sky::wrap(moment.yaw + turn.x, 2 * half_turn));
    moment.pitch = std::clamp(moment.pitch - turn.y, -half_turn / 2, half_turn / 2);
}

void Viewer::fail(const std::exception& error) {
    error_ = text::cut(game::plain_text(error.what()), max_error_bytes);
    spdlog::error("{}", error_);
}

void Viewer::restart() {
    // A texture complains only while it is being built, and the complaint should come again if it still holds.
    if (!warnings_.lines().empty())
        show_.forget_media();
    warnings_.clear();
    error_.clear();
    try {
        show_.restart();
    } catch (const std::exception& error) {
        show_.forget_media();
        fail(error);
    }
}

const render::Frame& Viewer::advance(double seconds) {
    try {
        return show_.advance(seconds);
    } catch (const scripting::ScriptError& error) {
        fail(error);
        return show_.advance(seconds);
    }
}

void Viewer::draw(double seconds) {
    if ((seconds_since_poll_ += seconds) >= seconds_between_polls) {
        seconds_since_poll_ = 0;
        restart_due_ |= show_.files_changed();
    }
    if (std::exchange(restart_due_, false)) {
        restart();
        seconds = 0;
    }
    show_.moment.viewport = window_.pixel_size();
    renderer_.draw(advance(time_panel_.pass(std::min(seconds, longest_step), show_.moment)));
    gui_.draw([this] {
        draw_problems();
        if (!shows_panels_)
            return;
        restart_due_ = time_panel_.draw(show_);
        // It would cover what is orbited.
        ImGui::SetNextWindowCollapsed(show_.moment.orbit.has_value(), ImGuiCond_Once);
        ui::draw_layer_inspector(show_.scene().sky(), true);
    });
}

void Viewer::draw_problems() {
    const std::vector<std::string> warnings = warnings_.lines();
    if (error_.empty() && warnings.empty())
        return;
    ImGui::SetNextWindowPos({8, 8});
    ImGui::Begin("Problems", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PushTextWrapPos(ImGui::GetIO().DisplaySize.x * 0.58F);
    const auto write = [this](const std::string& text, const ImVec4& color) {
        gui_.need_glyphs(text);
        ImGui::TextColored(color, "%s", text.c_str());
    };
    if (!error_.empty())
        write(error_, {1, 0.45F, 0.42F, 1});
    for (const std::string& warning : warnings)
        write(warning, {1, 0.85F, 0.45F, 1});
    ImGui::PopTextWrapPos();
    ImGui::End();
}

} // namespace welkin::preview
