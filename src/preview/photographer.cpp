#include "preview/photographer.h"

#include "preview/contact_sheet.h"
#include "preview/cube.h"

#include <cmath>
#include <numbers>
#include <thread>

namespace welkin::preview {
namespace {

constexpr double step_seconds = 0.05;
constexpr double longest_wait = 60;

} // namespace

const render::Frame& Photographer::advance(double seconds) {
    const render::Frame& frame = show_.advance(seconds);
    renderer_.take_meshes(frame);
    return frame;
}

const render::Frame& Photographer::run(glm::ivec2 size) {
    if (!canvas_ || canvas_->size() != size)
        canvas_.emplace(size);
    canvas_->bind();
    show_.moment.viewport = size;
    show_.restart();
    const render::Frame* frame = &advance(0);
    while (!show_.scene().settled()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        frame = &advance(0);
    }
    const double end = seconds_.value_or(longest_wait);
    while (end - show_.seconds() > 1e-9 && (seconds_ || show_.is_busy()))
        frame = &advance(std::min(step_seconds, end - show_.seconds()));
    return *frame;
}

media::Image Photographer::picture(glm::ivec2 size) {
    renderer_.draw(run(size));
    return canvas_->read();
}

media::Image Photographer::contact_sheet(glm::ivec2 cell_size) {
    ContactSheet sheet(cell_size);
    for (int hour = 0; hour < 24; ++hour) {
        show_.moment.time_of_day = hour / 24.0;
        sheet.place(hour, picture(cell_size));
    }
    return sheet.image();
}

/// All six show one frame, so that curves by the look leave no seams.
std::array<media::Image, 6> Photographer::faces(int side, float half_width) {
    render::Frame frame = run(glm::ivec2(side));
    frame.terrain.updates.clear();
    std::array<media::Image, 6> images;
    for (std::size_t face = 0; face < images.size(); ++face) {
        frame.camera = face_camera(face, frame.camera.position, side, half_width);
        renderer_.draw(frame);
        images[face] = canvas_->read();
    }
    return images;
}

std::array<media::Image, 6> Photographer::skybox(int side) {
    return faces(side, 1);
}

media::Image Photographer::panorama(glm::ivec2 size) {
    // The middle of a face then has as many pixels to the degree as the panorama.
    const int inner_side = static_cast<int>(std::ceil(std::max(size.x, 2 * size.y) / std::numbers::pi));
    // A pixel more on each edge lets filtering run across the seams.
    const float half_width = static_cast<float>(inner_side + 2) / static_cast<float>(inner_side);
    return unwrap(faces(inner_side + 2, half_width), half_width, show_.moment.yaw, size);
}

} // namespace welkin::preview
