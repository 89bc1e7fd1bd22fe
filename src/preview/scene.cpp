#include "preview/scene.h"

namespace welkin::preview {
namespace {

class OpenSky : public Scene {
public:
    OpenSky(std::shared_ptr<media::Library> library, const game::Options& options, platform::Workers& workers)
        : sky_(std::move(library), workers, options.sky), light_curve_(options.mesh.light_curve) {}

    skyscape::Skyscape& sky() override { return sky_; }

    const render::Frame& advance(double seconds, const game::Viewpoint& viewpoint) override {
        frame_.camera = game::camera_at(viewpoint);
        frame_.sky = &sky_.advance(seconds, game::open_air_inputs(viewpoint, light_curve_));
        return frame_;
    }

private:
    skyscape::Skyscape sky_;
    world::LightCurve light_curve_;
    render::Frame frame_;
};

} // namespace

SceneMaker open_sky(platform::Workers& workers) {
    return [&workers](std::shared_ptr<media::Library> library, const game::Options& options) {
        return std::make_unique<OpenSky>(std::move(library), options, workers);
    };
}

} // namespace welkin::preview
