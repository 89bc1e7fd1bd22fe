#include "sky/layer.h"

#include "sky/rotation.h"
#include "sky/stars.h"
#include "wire/reader.h"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace welkin::sky {
namespace {

using wire::FormatError;

constexpr std::size_t max_layer_bytes = 512 * 1024;
constexpr int max_curve_depth = 8;
constexpr int max_stops = 1024;
constexpr int max_textures = 64;
/// Beyond any use, and small enough that no sum or product of a layer's numbers overflows.
constexpr double max_magnitude = 1e30;

enum class Tag : std::uint8_t {
    visual = 1,
    depth,
    textures,
    color,
    opacity,
    blending,
    angle,
    orbit_axis,
    orbital_period,
    orbital_offset,
    orbit_clock,
    size,
    offset_y,
    frames,
    frame,
    filter,
    count,
    seed,
    gradient_vector,
    mesh,
    animation,
    mesh_rotation,
    mesh_rotation_space,
    light,
    light_shadow,
    fog,
    horizon_clip,
    hide_indoors,
    lifetime,
    params,
    tints,
    stand_in,
    daylight,
};

/// Numbered by how many components each has.
enum class Kind { number = 1, pair = 2, color = 4 };
enum class ValueForm : std::uint8_t { constant, curve, curve_with_options };

/// Reads the value of one field, adding its curves to the layer.
class FieldReader {
public:
    FieldReader(Tag tag, std::string_view bytes, Layer& layer, int& stops_left)
        : tag_(tag), in_(bytes), layer_(layer), stops_left_(stops_left), lineage_(static_cast<unsigned>(tag) << 16) {}

    void read() {
        switch (tag_) {
        case Tag::visual: layer_.visual = choice(Visual::mesh_center, "visual"); break;
        case Tag::depth: layer_.depth = in_.f64(); break;
        case Tag::textures: layer_.textures.names = names(); break;
        case Tag::color: layer_.color = value(Kind::color); break;
        case Tag::opacity: layer_.opacity = value(Kind::number); break;
        case Tag::blending: layer_.blending = choice(Blending::subtract, "blending"); break;
        case Tag::angle: layer_.angle = euler_rotation(in_.vec3()); break;
        case Tag::orbit_axis: layer_.orbit_axis = direction(); break;
        case Tag::orbital_period: layer_.orbital_period = bounded(in_.f64()); break;
        case Tag::orbital_offset: layer_.orbital_offset = bounded(in_.f64()); break;
        case Tag::orbit_clock: layer_.orbit_clock = choice(OrbitClock::real, "clock"); break;
        case Tag::size: layer_.size = value(Kind::pair); break;
        case Tag::offset_y: layer_.offset_y = value(Kind::number); break;
        case Tag::frames: layer_.frames = {in_.u16(), in_.u16()}; break;
        case Tag::frame: layer_.frame = value(Kind::number); break;
        case Tag::filter: layer_.linear_filter = in_.boolean(); break;
        case Tag::count: layer_.count = at_most(in_.u32(), max_stars, "stars"); break;
        case Tag::seed: layer_.seed = in_.u64(); break;
        case Tag::gradient_vector: layer_.gradient_vector = direction(); break;
        case Tag::mesh: layer_.mesh = in_.string32(); break;
        case Tag::animation: layer_.animation = Animation{number(), number(), number()}; break;
        case Tag::mesh_rotation: layer_.mesh_rotation = euler_rotation(in_.vec3()); break;
        case Tag::mesh_rotation_space: layer_.mesh_rotation_in_world = in_.boolean(); break;
        case Tag::light: layer_.light = value(Kind::color); break;
        case Tag::light_shadow: layer_.light_shadow = in_.boolean(); break;
        case Tag::fog: layer_.fog = in_.boolean() ? value(Kind::color) : layer_.color; break;
        case Tag::horizon_clip: layer_.horizon_clip = in_.boolean(); break;
        case Tag::hide_indoors: layer_.hide_indoors = in_.boolean(); break;
        case Tag::lifetime: layer_.lifetime = in_.f32(); break;
        case Tag::tints: layer_.textures.tints = tints(); break;
        case Tag::stand_in: layer_.stand_in = {names(), tints()}; break;
        case Tag::daylight: layer_.daylight = std::clamp(in_.f32(), 0.0F, 1.0F); break;
        default: break;
        }
    }

private:
    static double bounded(double number) { return std::clamp(number, -max_magnitude, max_magnitude); }
    float number() { return static_cast<float>(bounded(in_.f32())); }

    static int at_most(std::uint32_t count, int limit, std::string_view what) {
        if (std::cmp_greater(count, limit))
            throw FormatError(fmt::format("too many {}", what));
        return static_cast<int>(count);
    }

    template <typename Enum>
    Enum choice(Enum last, std::string_view what) {
        const std::uint8_t code = in_.u8();
        if (code > static_cast<std::uint8_t>(last))
            throw FormatError(fmt::format("unknown {} {}", what, code));
        return static_cast<Enum>(code);
    }

    glm::vec3 direction() {
        const glm::dvec3 vector = in_.vec3();
        if (vector == glm::dvec3(0))
            throw FormatError("a direction is zero");
        return glm::normalize(vector);
    }

    std::vector<std::string> names() {
        std::vector<std::string> list(at_most(in_.u16(), max_textures, "textures"));
        for (std::string& name : list)
            name = in_.string32();
        return list;
    }

    std::vector<Value> tints() {
        std::vector<Value> list(at_most(in_.u16(), max_textures, "tints"));
        for (Value& tint : list)
            tint = value(Kind::color);
        return list;
    }

    Value value(Kind kind, int depth = 0) {
        const ValueForm form = choice(ValueForm::curve_with_options, "kind of value");
        Value result;
        if (form == ValueForm::constant) {
            for (int component = 0; component < static_cast<int>(kind); ++component)
                result.constant[component] = kind == Kind::color ? std::clamp(in_.f32(), 0.0F, 1.0F) : number();
            return result;
        }
        if (depth == max_curve_depth)
            throw FormatError("curves nest too deeply");
        layer_.curves.push_back(curve(kind, form, depth + 1));
        result.curve = static_cast<int>(layer_.curves.size()) - 1;
        return result;
    }

    Curve curve(Kind kind, ValueForm form, int depth) {
        Curve result;
        if (form == ValueForm::curve_with_options) {
            result.step = number();
            result.texture = in_.string32();
        }
        result.interpolation = choice(Interpolation::smooth, "blend");
        result.period = bounded(in_.f64());
        result.smoothing = in_.f32();
        if (result.period < 0 || result.smoothing < 0 || result.step < 0)
            throw FormatError("a curve has a negative period, smoothing or step");
        if (result.smoothing > 0)
            result.lineage = lineage_++;
        result.input = choice(Input::look_pitch, "input");
        if (result.input == Input::nested)
            result.by = value(Kind::number, depth);

        const int count = at_most(in_.u16(), stops_left_, "stops");
        if (count == 0)
            throw FormatError("a curve has no stops");
        stops_left_ -= count;
        result.stops.reserve(count);
        for (int index = 0; index < count; ++index) {
            const double position = bounded(in_.f64());
            if (index > 0 && position <= result.stops.back().position)
                throw FormatError("a curve's stops are out of order");
            result.stops.push_back({position, value(kind, depth)});
        }
        return result;
    }

    Tag tag_;
    wire::Reader in_;
    Layer& layer_;
    int& stops_left_;
    std::uint32_t lineage_;
};

void check_whole(const Layer& layer) {
    if (layer.visual == Visual::box && layer.textures.names.size() != 6)
        throw FormatError("a box needs six textures");
    if (layer.visual == Visual::gradient && layer.textures.names.empty())
        throw FormatError("a gradient needs a texture");
    if (layer.visual != Visual::sprite && !layer.stand_in.names.empty())
        throw FormatError("only a sprite can have a stand-in");
    if (layer.frames.x == 0 || layer.frames.y == 0)
        throw FormatError("a sheet has no frames");
}

} // namespace

Layer decode_layer(std::string_view bytes) {
    if (bytes.size() > max_layer_bytes)
        throw FormatError("the layer is too long");
    if (!bytes.starts_with(static_cast<char>(Tag::visual)))
        throw FormatError("the layer has no visual");

    Layer layer;
    int stops_left = max_stops;
    std::uint8_t previous = 0;
    for (wire::Reader in(bytes); !in.at_end();) {
        const std::uint8_t tag = in.u8();
        if (tag <= std::exchange(previous, tag))
            throw FormatError("fields are out of order");
        try {
            FieldReader(static_cast<Tag>(tag), in.string32(), layer, stops_left).read();
        } catch (const FormatError& error) {
            throw FormatError(fmt::format("field {}: {}", tag, error.what()));
        }
    }
    check_whole(layer);
    return layer;
}

} // namespace welkin::sky
