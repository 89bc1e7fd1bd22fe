#include "raster/strip.h"

#include "mesh/culling/horizon.h"
#include "raster/kernel/shading.h"

#include <glm/matrix.hpp>

// Each function here is flattened. A shared inline function that this file emitted would be built for AVX2, and the
// linker might choose that copy for the whole program.
namespace welkin::raster {
namespace {

template <typename Number>
Triple corner_of(const FacetPack<Number>& pack, int corner) {
    return {widened(pack.corners[corner][0]), widened(pack.corners[corner][1]), widened(pack.corners[corner][2])};
}

float least(Floats values) {
    values = min(values, __builtin_shufflevector(values, values, 4, 5, 6, 7, 0, 1, 2, 3));
    values = min(values, __builtin_shufflevector(values, values, 2, 3, 0, 1, 2, 3, 0, 1));
    return std::min(values[0], values[1]);
}

/// A pack of the terrain, relative to the eye.
struct Shapes {
    Triple corner, first, second;

    Ints is_within(float horizon) const {
        const auto squared = [](const Triple& point) { return dot(point, point); };
        return min(min(squared(corner), squared(corner + first)),
                   min(squared(corner + second), squared(corner + first + second))) <=
               mesh::squared_corner_limit(horizon);
    }
};

/// Calls `shade(facet, hits, paint, baked_light, cutout, shapes)`.
template <typename Shade>
std::size_t draw_facets(const Strip& strip, const PlacedBlock& block, const Shade& shade) {
    const BlockFacets& facets = *block.facets;
    const Floats scale = all(facets.nodes_per_step);
    Coverage coverage(strip, true);
    std::size_t shown = 0;
    for (const BlockFacets::Group& group : facets.groups) {
        if (!(block.facings >> group.facing & 1))
            continue;
        for (const TerrainPack& pack : std::span(facets.packs).subspan(group.first_pack, group.pack_count)) {
            const Triple corner = corner_of(pack.shapes, 0);
            const Shapes shapes{corner * scale + all(block.center), (corner_of(pack.shapes, 1) - corner) * scale,
                                (corner_of(pack.shapes, 2) - corner) * scale};
            shown += coverage.draw(shapes.corner, shapes.first, shapes.second, pack.shapes.triangles,
                                   shapes.is_within(strip.scene->horizon),
                                   [&](const Facet& facet, std::span<const Hit> hits) {
                                       shade(facet, hits, facets.paints[pack.paints[facet.lane]],
                                             pack.lights[facet.lane], group.cutout, shapes);
                                   });
        }
    }
    return shown;
}

[[gnu::flatten, gnu::noinline]] std::size_t draw_baked(const Strip& strip, const PlacedBlock& block) {
    const Lighting& lighting = strip.scene->lighting;
    return draw_facets(strip, block,
                       [&](const Facet& facet, std::span<const Hit> hits, const FacetPaint& paint,
                           const TerrainPack::Light& baked, bool cutout, const Shapes&) {
                           const Floats lamps = shares(baked.lamps);
                           const ColorSpread light(lit(lighting.warm, tint_of(paint),
                                                       all(lighting.sky_by_facing[paint.facing]) * shares(baked.sky),
                                                       {lamps, lamps, lamps}),
                                                   facet);
                           fill(facet, hits, strip.tiles[paint.texture], uvs_of(paint), cutout,
                                [&](const Along& along) { return light.at(along); });
                       });
}

[[gnu::flatten, gnu::noinline]] std::size_t draw_lightmapped(const Strip& strip, const PlacedBlock& block) {
    const Lighting& lighting = strip.scene->lighting;
    const auto density = static_cast<float>(block.lightmap->samples_per_node);
    return draw_facets(strip, block,
                       [&](const Facet& facet, std::span<const Hit> hits, const FacetPaint& paint,
                           const TerrainPack::Light& baked, bool cutout, const Shapes& shapes) {
                           const auto own = [&](const Triple& points) {
                               return glm::vec3(points.x[facet.lane], points.y[facet.lane], points.z[facet.lane]);
                           };
                           const glm::vec3 corner = (own(shapes.corner) - block.lightmap_origin) * density;
                           const glm::vec3 first = own(shapes.first) * density;
                           const glm::vec3 second = own(shapes.second) * density;
                           const ColorSpread tint(tint_of(paint), facet);
                           const Spread sky(shares(baked.sky), facet);
                           const Spread lamps(shares(baked.lamps), facet);
                           fill(facet, hits, strip.tiles[paint.texture], uvs_of(paint), cutout,
                                [&](const Along& along) {
                                    return lit(lighting.warm, tint.at(along), all(lighting.sky_by_facing[paint.facing]),
                                               sky.at(along), lamps.at(along),
                                               sample(*block.lightmap, all(corner) + all(first) * along.first +
                                                                           all(second) * along.second));
                                });
                       });
}

/// The twin of client/shaders/fog.glsl.
Ints hazed(Ints colors, Floats distance, const Haze& haze) {
    const Floats clarity = clamp(haze.ramp.x - haze.ramp.y * distance, 0, 1);
    if (bits(clarity < 1) == 0)
        return colors;
    const Triple added =
        (all(haze.color) + (all(haze.linear) + all(haze.square) * clarity) * clarity) * (255 - 255 * clarity);
    return packed(Triple{byte_of(colors, 2), byte_of(colors, 1), byte_of(colors, 0)} * clarity + added);
}

void store(Ints stamp, std::uint32_t* first_row, int stride) {
    constexpr std::size_t row_bytes = sizeof stamp / Stamp::height;
    std::memcpy(first_row, &stamp, row_bytes);
    std::memcpy(first_row + stride, reinterpret_cast<const char*>(&stamp) + row_bytes, row_bytes);
}

} // namespace

[[gnu::flatten]] Footprint Strip::footprint_of(glm::vec3 min, glm::vec3 max) const {
    const Triple corners = pixel_from_relative * Triple{{min.x, max.x, min.x, max.x, min.x, max.x, min.x, max.x},
                                                        {min.y, min.y, max.y, max.y, min.y, min.y, max.y, max.y},
                                                        {min.z, min.z, min.z, min.z, max.z, max.z, max.z, max.z}};
    const glm::ivec2 last = scene->viewport - 1;
    const float depth = least(corners.z);
    if (depth < least_depth)
        return {0, last.x, 0, last.y, 1e30F};
    const Floats x = clamp(corners.x / corners.z, 0, static_cast<float>(last.x));
    const Floats y = clamp(corners.y / corners.z, 0, static_cast<float>(last.y));
    return {static_cast<int>(least(x)), static_cast<int>(slack - least(-x)), static_cast<int>(least(y)),
            static_cast<int>(slack - least(-y)), 1 / depth};
}

[[gnu::flatten]] bool Strip::may_show(const Footprint& footprint) const {
    if (footprint.right < left || footprint.left >= left + width)
        return false;
    const int first = std::max(footprint.left - left, 0) / Stamp::width;
    const int last = std::min(footprint.right - left, width - 1) / Stamp::width;
    // The world fills from the bottom up, so gaps are soonest found at the top.
    for (int row = footprint.top / Stamp::height; row <= footprint.bottom / Stamp::height; ++row) {
        Floats farthest = all(1e30F);
        for (int column = first; column <= last; ++column)
            farthest = min(farthest, widened(stamps[row * stamps_across + column].nearness));
        if (bits(farthest <= footprint.nearness) != 0)
            return true;
    }
    return false;
}

std::size_t Strip::draw(const PlacedBlock& block) {
    return block.lightmap ? draw_lightmapped(*this, block) : draw_baked(*this, block);
}

[[gnu::flatten]] void Strip::find_columns(FigurePack& pack) const {
    const auto [a, b, c] =
        std::array{pixel_from_relative * corner_of(pack.shapes, 0), pixel_from_relative * corner_of(pack.shapes, 1),
                   pixel_from_relative * corner_of(pack.shapes, 2)};
    const auto last = static_cast<float>(scene->viewport.x - 1);
    Floats low = all(last), high{};
    for (const Triple& corner : {a, b, c, b + c - a}) {
        const Floats x = clamp(corner.x / corner.z, 0, last);
        low = min(low, corner.z < least_depth ? all(0) : x);
        high = max(high, corner.z < least_depth ? all(last) : x);
    }
    pack.left = static_cast<int>(least(low));
    pack.right = static_cast<int>(slack - least(-high));
}

[[gnu::flatten]] void Strip::draw(const FigureRun& run) {
    Coverage coverage(*this, false);
    for (const FigurePack& pack : run.packs) {
        if (pack.right < left || pack.left >= left + width)
            continue;
        const Triple corner = corner_of(pack.shapes, 0);
        coverage.draw(corner, corner_of(pack.shapes, 1) - corner, corner_of(pack.shapes, 2) - corner,
                      pack.shapes.triangles, ~Ints{}, [&](const Facet& facet, std::span<const Hit> hits) {
                          const auto& corners = pack.corners[facet.lane];
                          const ColorSpread light(light_of(corners, scene->lighting), facet);
                          fill(facet, hits, run.texture, {corners[0]->uv, corners[1]->uv, corners[2]->uv}, run.cutout,
                               [&](const Along& along) { return light.at(along); });
                      });
    }
}

[[gnu::flatten]] int Strip::finish(Picture& picture) {
    const glm::ivec2 size = scene->viewport;
    const std::optional<Haze> haze = scene->haze;
    const glm::mat3 ray_from_pixel = relative_from_pixel;
    const Ints backdrop = packed(all(scene->backdrop * 255.0F));
    constexpr float farthest = (1 << 24) - 1;
    // A little further than it is, so that what GL lays on a face is in front of it however both round.
    constexpr float margin = 4;
    const float depth_base =
        (glm::length(glm::vec3(glm::transpose(scene->clip_from_relative)[2])) + 1) / 2 * farthest + margin;
    const float depth_slope = scene->clip_from_relative[3].z / 2 * farthest;
    const int stride = picture.stride;
    const int right = std::min(left + width, size.x);
    int filled_from = 0;
    for (int y = 0; y < size.y; y += Stamp::height) {
        Stamp* stamp = &stamps[std::ptrdiff_t{y} / Stamp::height * stamps_across];
        std::uint32_t* colors = &picture.colors[std::size_t{1} * y * stride];
        std::uint32_t* depths = &picture.depths[std::size_t{1} * y * stride];
        Ints gaps{};
        for (int x = left; x < right; x += Stamp::width, ++stamp) {
            auto& stored = reinterpret_cast<Floats&>(stamp->nearness);
            const Floats nearness = stored;
            const Ints drawn = nearness > 0;
            gaps |= ~drawn;
            Ints color = backdrop;
            Ints depth = ~Ints{};
            if (bits(drawn) != 0) {
                stored = Floats{};
                color = reinterpret_cast<const Ints&>(stamp->colors);
                if (haze) {
                    const Triple ray = ray_from_pixel * Triple{x_in_stamp + static_cast<float>(x),
                                                               y_in_stamp + static_cast<float>(y), all(1)};
                    color = hazed(color, sqrt(dot(ray, ray)) / nearness, *haze);
                }
                color = drawn ? color : backdrop;
                depth = drawn ? Ints(Words(truncated(clamp(depth_base + depth_slope * nearness, 0, farthest - 1))) << 8)
                              : depth;
            }
            store(color | ~0xffffff, colors + x, stride);
            store(depth, depths + x, stride);
        }
        if (bits(gaps) != 0)
            filled_from = y + Stamp::height;
    }
    return std::max(size.y - filled_from, 0);
}

} // namespace welkin::raster
