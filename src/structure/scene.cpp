#include "structure/scene.h"

namespace welkin::structure {
namespace {

class StructureScene : public preview::Scene {
public:
    StructureScene(const game::Content& content, const Diorama& diorama, const game::Options& options,
                   platform::Workers& workers)
        : scenery_(content, options, workers) {
        for (const auto& [position, block] : diorama.blocks)
            scenery_.terrain().set_block(position, block);
    }

    skyscape::Skyscape& sky() override { return scenery_.sky(); }
    bool settled() const override { return scenery_.terrain().settled(); }

    const render::Frame& advance(double seconds, const game::Viewpoint& viewpoint) override {
        // There is no edge of the loaded world to hide, so only a sky that asks for fog gets it.
        game::Viewpoint own = viewpoint;
        const std::optional<int> fog_distance = sky().legacy().air.fog_distance;
        own.view.fog = fog_distance.has_value();
        own.view.range = fog_distance ? static_cast<float>(*fog_distance) : own.view.range;
        return scenery_.advance(seconds, own);
    }

private:
    game::Scenery scenery_;
};

} // namespace

preview::SceneMaker scenes_of(Structure structure, const game::Options& options, platform::Workers& workers) {
    return [structure = std::move(structure), options, &workers](std::shared_ptr<media::Library> sky_media,
                                                                 const game::Options& sky_options) {
        game::Options joined = options;
        joined.sky = sky_options.sky;
        joined.clouds.enabled = false; // They would come between an orbiting camera and the structure.
        joined.distant.range = 0;
        const game::Content content{structure.content.items, structure.content.appearance, std::move(sky_media)};
        return std::make_unique<StructureScene>(content, structure.diorama, joined, workers);
    };
}

preview::Orbit orbit_around(const Diorama& diorama) {
    return {glm::dvec3(diorama.bounds.first) - 0.5, glm::dvec3(diorama.bounds.last) + 0.5};
}

} // namespace welkin::structure
