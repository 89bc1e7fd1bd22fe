#include "particles/physics.h"
#include "particles/portrayal.h"
#include "particles/swarm.h"
#include "wire/writer.h"

#include "support/property.h"
#include "testworld/plot.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace welkin::particles {
namespace {

using namespace test;

/// A swarm in a Plot, whose textures are all one white strip of four frames.
struct Field {
    void run(double seconds, int steps = 1) {
        for (; steps > 0; --steps) {
            while (const std::shared_ptr<Picture> picture = atlas.take_wanted())
                atlas.place(*picture, Artwork(media::Image({4, 16}, content::white)));
            swarm.advance(seconds, surroundings);
        }
    }
    const Scene& scene() {
        const mesh::ViewVolume northward(glm::perspectiveLH_NO(2.0F, 1.0F, 0.1F, 100.0F), 100);
        return portrayal.of(swarm.particles(), {{0, 0, -10}, {1, 0, 0}, {0, 1, 0}, northward},
                            {plot.map, appearance->nodes(), curve});
    }
    std::size_t count() const { return swarm.particles().size(); }
    const Motion& motion(std::size_t index = 0) const { return swarm.particles()[index].motion; }

    static inline const std::shared_ptr<const mesh::Appearance> appearance = appearance_of(test_nodes());
    Plot plot;
    Surroundings surroundings{plot.map, appearance->nodes()};
    world::LightCurve curve;
    Atlas atlas;
    Swarm swarm{*appearance, atlas};
    Portrayal portrayal;
};

template <typename Value>
Tween<Range<Value>> always(Value value) {
    return {{}, {value, value}, {value, value}};
}

SpawnerDefinition spawner_of(int amount, float seconds) {
    return {.amount = amount, .seconds = seconds, .lifetime = always(1000.0F), .textures = {{"white"}}};
}

TEST(Tweens, FollowTheirStyleRepeatsAndStart) {
    using enum Timing::Style;
    Random random;
    EXPECT_FLOAT_EQ((Timing{forward}.share_at(0.25F, random)), 0.25F);
    EXPECT_FLOAT_EQ((Timing{reverse}.share_at(0.25F, random)), 0.75F);
    EXPECT_FLOAT_EQ((Timing{pulse}.share_at(0.875F, random)), 0.25F);
    EXPECT_NEAR((Timing{flicker}.share_at(0.5F, random)), 0.85F, 0.15F);
    EXPECT_FLOAT_EQ((Timing{forward, 3}.share_at(0.5F, random)), 0.5F);
    EXPECT_FLOAT_EQ((Timing{forward, 1, 0.5F}.share_at(0.4F, random)), 0);
    EXPECT_FLOAT_EQ((Timing{forward, 1, 0.5F}.share_at(0.75F, random)), 0.5F);
}

TEST(Ranges, LeanTowardsTheirBias) {
    Random random;
    for (const auto& [bias, mean] : {std::pair(0.0F, 0.5F), {2.0F, 0.25F}, {-2.0F, 0.75F}}) {
        float sum = 0;
        for (int count = 0; count < 4000; ++count)
            sum += pick(Range<float>{0, 1, bias}, random);
        EXPECT_NEAR(sum / 4000, mean, 0.02F);
    }
}

TEST(Particles, WaitForTheirPictureThenFlyAndExpire) {
    Field field;
    field.swarm.add({{.velocity = {2, 0, 0}, .acceleration = {0, -10, 0}, .lifetime = 1.05F}});
    field.swarm.add({{.velocity = {2, 0, 0}, .drag = {1, 0, 0}, .jitter = {{0, 0, 3}, {0, 0, 3}}, .lifetime = 9}});
    field.swarm.advance(5, field.surroundings);
    field.run(0.01, 100);
    EXPECT_LT(glm::distance(field.motion().position, {2, -5, 0}), 1e-3);
    EXPECT_LT(glm::distance(field.motion(1).velocity, {2 / std::exp(1.0F), 0, 3}), 0.01F);
    field.run(0.1);
    EXPECT_EQ(field.count(), 1U);
}

TEST(Particles, LandBounceOrDieOnWhatTheyHit) {
    Field field;
    field.plot.put({0, 0, 0}, slab);
    field.surroundings.solid_objects = [] { return std::vector<world::Bounds>{{{4, 0, -1}, {6, 1, 1}}}; };
    const Motion falling{.position = {0, 2, 0}, .velocity = {0, -4, 0}, .lifetime = 9, .size = 0.2F};
    Motion bouncing = falling;
    bouncing.bounce = {0.5F, 0.5F};
    Motion over_object = falling;
    over_object.position.x = 5;
    field.swarm.add({falling, {.collides = true, .dies_on_contact = true}});
    field.swarm.add({falling, {.collides = true}});
    field.swarm.add({bouncing, {.collides = true}});
    field.swarm.add({over_object, {.collides = true, .collides_with_objects = true}});
    field.swarm.add({over_object, {.collides = true}});
    field.run(0.01, 100);
    ASSERT_EQ(field.count(), 4U);
    EXPECT_NEAR(field.motion(0).position.y, 0.1, 1e-4);
    EXPECT_FLOAT_EQ(field.motion(1).velocity.y, 2);
    EXPECT_NEAR(field.motion(2).position.y, 1.1, 0.05);
    EXPECT_NEAR(field.motion(3).position.y, -2, 1e-3);
}

TEST(Particles, AsLargeAsLightningDoNotUseUpTheCollisionTests) {
    Field field;
    for (int bolt = 0; bolt < 10; ++bolt)
        field.swarm.add({{.velocity = {bolt, 0, 0}, .size = 100}, {.collides = true}});
    field.run(0.1);
    EXPECT_EQ(field.count(), 10U);
}

TEST(Particles, PlayTheirAnimationByTimeOrByLife) {
    using Kind = content::Animation::Kind;
    const auto frame_after = [](content::Animation animation, double seconds) {
        Field field;
        field.swarm.add({{.lifetime = 7.9F}, {}, {.animation = animation}});
        field.run(seconds);
        const Sprite& sprite = field.scene().cutout.at(0);
        return glm::ivec2(
            glm::round(glm::vec2(sprite.area.y, sprite.area.w) * static_cast<float>(sprite.page->size.y)));
    };
    EXPECT_EQ(frame_after({Kind::vertical_strip, {1, 1}, 2}, 3.1), glm::ivec2(8, 12));
    EXPECT_EQ(frame_after({Kind::sheet, {2, 2}, 1}, 2.5), glm::ivec2(8, 16));
    EXPECT_EQ(frame_after({Kind::vertical_strip, {1, 1}, -1}, 6.5), glm::ivec2(12, 16));
    EXPECT_EQ(frame_after({Kind::vertical_strip, {1, 1}, 0}, 1), glm::ivec2(0, 4));
    EXPECT_EQ(frame_after({Kind::vertical_strip, {0, 1}, 1}, 1.5), glm::ivec2(0, 16));
    EXPECT_EQ(frame_after({Kind::sheet, {200, 200}, 1}, 1.5), glm::ivec2(0, 16));
}

TEST(Spawners, GiveTheirAmountEvenlyAndEndOrAreRemoved) {
    Field field;
    field.swarm.add(spawner_of(1000, 2));
    field.run(0.1, 10);
    EXPECT_NEAR(field.count(), 500, 50);
    field.run(0.1, 11);
    EXPECT_EQ(field.count(), 1000U);
    EXPECT_EQ(field.swarm.spawner_count(), 0U);

    field.swarm.add(spawner_of(500, 0));
    field.run(0.1, 20);
    field.swarm.remove_spawner(0);
    field.run(0.1, 20);
    EXPECT_NEAR(field.count(), 2000, 100);
}

TEST(Spawners, FollowTheirObjectAndRestWithoutIt) {
    Field field;
    SpawnerDefinition spawner = spawner_of(100, 0);
    spawner.attached_to = 7;
    spawner.position = spawner.velocity = always(glm::vec3(1, 0, 0));
    field.swarm.add(spawner);
    field.run(1);
    EXPECT_EQ(field.count(), 0U);
    field.surroundings.locate = [](ObjectId) { return Placement{{5, 5, 5}, {0, 0, 1, 0, 1, 0, -1, 0, 0}}; };
    field.run(1);
    ASSERT_GT(field.count(), 0U);
    EXPECT_EQ(field.motion().position, glm::dvec3(5, 5, 6));
    EXPECT_EQ(field.motion().velocity, glm::vec3(0, 0, 1));
}

TEST(Spawners, AimAtTheirAttractorFromTheirRadius) {
    using enum Attractor::Shape;
    for (const auto& [shape, axes] : {std::pair(point, glm::vec3(1)), {line, {1, 0, 1}}, {plane, {0, 1, 0}}}) {
        Field field;
        SpawnerDefinition spawner = spawner_of(20, 1);
        spawner.radius = always(glm::vec3(3));
        spawner.attractor = {.shape = shape, .strength = always(2.0F), .direction = {{}, {0, 5, 0}, {0, 5, 0}}};
        field.swarm.add(spawner);
        field.run(1);
        ASSERT_EQ(field.count(), 20U);
        for (const Particle& particle : field.swarm.particles()) {
            EXPECT_NEAR(glm::length(particle.motion.position), 3, 1e-4);
            EXPECT_LT(glm::distance(particle.motion.velocity, -2.0F * axes * glm::vec3(particle.motion.position)),
                      1e-4);
            EXPECT_FLOAT_EQ(particle.motion.lifetime, 0.5F);
        }
    }
}

TEST(Swarm, StaysWithinItsLimits) {
    Field field;
    for (std::uint32_t id = 0; id < Swarm::max_spawners + 5; ++id) {
        SpawnerDefinition spawner = spawner_of(65'535, static_cast<float>(id % 2));
        spawner.id = id;
        spawner.size = always(100.0F);
        field.swarm.add(spawner);
    }
    EXPECT_EQ(field.swarm.spawner_count(), Swarm::max_spawners);
    field.run(0.6, 2);
    EXPECT_EQ(field.count(), Swarm::max_particles);
    EXPECT_EQ(field.swarm.spawner_count(), Swarm::max_spawners / 2);
    EXPECT_EQ(field.scene().cutout.size(), static_cast<std::size_t>(Portrayal::max_overdraw));
}

TEST(Atlas, SharesPicturesKeepsThemApartAndLetsThemGo) {
    Atlas atlas;
    std::vector<std::shared_ptr<const Picture>> held;
    for (int number = 0; number < 120; ++number) {
        held.push_back(atlas.find(std::to_string(number)));
        atlas.place(*atlas.take_wanted(), Artwork(media::Image({1 + number * 37 % 300, 1 + number}, content::white)));
    }
    EXPECT_EQ(atlas.find("7"), held[7]);
    EXPECT_EQ(atlas.take_wanted(), nullptr);
    for (const auto& a : held)
        for (const auto& b : held) {
            const glm::vec2 common =
                glm::min(a->corner + a->extent, b->corner + b->extent) - glm::max(a->corner, b->corner);
            ASSERT_EQ(a == b, a->page == b->page && common.x > 0 && common.y > 0);
            ASSERT_LE(std::max(a->corner.x + a->extent.x, a->corner.y + a->extent.y), 1);
        }
    const std::weak_ptr<const Page> last_page = held.back()->page;
    held.resize(1);
    atlas.sweep();
    atlas.sweep();
    EXPECT_EQ(atlas.picture_count(), 1U);
    EXPECT_TRUE(last_page.expired());
}

/// A spawner's or a particle's bytes, with every switch on and numbers from `next`.
struct Forgery {
    Forgery& numbers(int count) {
        for (; count > 0; --count)
            out.f32(next());
        return *this;
    }
    void tweens(std::initializer_list<int> widths) {
        for (const int width : widths) {
            out.u8(style).u16(3);
            numbers(1 + 2 * width);
        }
    }
    void animation_to_node() {
        out.u8(1 + style % 2).bytes(std::string(style % 2 ? 2 : 4, static_cast<char>(style / 2)));
        out.f32(next()).u8(255).boolean(true).u16(style == 3 ? content::ContentId{stone} : content::ignore_id).u16(0);
    }
    std::string particle() {
        numbers(11).out.boolean(true).string32("a").boolean(true).boolean(false);
        animation_to_node();
        numbers(3 + 7 + 3).out.u8(style << 1);
        tweens({1, 2});
        return out.take();
    }
    std::string spawner() {
        out.u16(200).f32(std::abs(next()));
        tweens({7, 7, 7, 3, 3});
        out.boolean(true).string32("a").u32(1).boolean(true).boolean(false).u16(0);
        animation_to_node();
        out.u8(style << 1);
        tweens({1, 2, 7, 7, 3});
        out.u8(3);
        tweens({3, 3});
        out.u16(0).u8(1);
        tweens({3});
        out.u16(0);
        tweens({7});
        return out.u16(0).take();
    }

    std::function<float()> next;
    std::uint8_t style = 0;
    wire::Writer out;
};

TEST(Decoding, RefusesWhatIsCutShortOrNotFinite) {
    const std::string spawner = Forgery{[] { return 1.0F; }}.spawner();
    EXPECT_EQ(read_spawner(spawner, 53).attractor.shape, Attractor::Shape::plane);
    for (std::size_t size = 0; size < spawner.size(); ++size)
        EXPECT_THROW(read_spawner(spawner.substr(0, size), 53), wire::FormatError);
    EXPECT_THROW(read_particle(Forgery{[] { return NAN; }}.particle()), wire::FormatError);
}

TEST(Decoding, AnyFiniteNumbersGiveFiniteSprites) {
    Field field;
    std::size_t seen = 0;
    check_property([&] {
        constexpr std::array extremes{0.0F, -1.0F, 1e-40F, -1e-40F, 300.0F, 3e38F, -3e38F};
        const auto choices = *rc::gen::container<std::vector<int>>(97, rc::gen::resize(100, rc::gen::inRange(0, 70)));
        std::size_t at = 0;
        Forgery forgery{[&] {
                            const std::size_t choice = choices[at++ % choices.size()];
                            return choice < extremes.size() ? extremes[choice] : static_cast<float>(choice) / 70;
                        },
                        static_cast<std::uint8_t>(choices[0] % 4)};
        field.swarm.add(read_particle(forgery.particle()));
        field.swarm.add(read_spawner(forgery.spawner(), 53));
        field.run(0.1, 3);
        const Scene& scene = field.scene();
        for (const std::vector<Sprite>* sprites : {&scene.cutout, &scene.blended})
            for (const Sprite& sprite : *sprites) {
                ++seen;
                RC_ASSERT(std::isfinite(glm::length(sprite.from_eye + sprite.right + sprite.up)));
                RC_ASSERT(glm::clamp(sprite.area, 0.0F, 1.0F) == sprite.area);
            }
    });
    EXPECT_GT(seen, 0U);
}

} // namespace
} // namespace welkin::particles
