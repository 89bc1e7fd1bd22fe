#include "skyscape/asset_cache.h"

#include "media/model_import.h"
#include "media/texture.h"
#include "platform/files.h"
#include "skyscape/shapes.h"
#include "wire/format_error.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <atomic>
#include <utility>

namespace welkin::skyscape {
namespace {

// Small assets outlive their layers for a while, so that a sky that flashes or cycles comes back without a wait.
constexpr std::size_t most_lingering_bytes = 1 << 20;
constexpr double longest_lingering = 30;
constexpr double tidy_interval = 0.5;

std::vector<glm::vec4> top_row(const media::Library& library, const std::string& name) {
    std::vector<glm::vec4> row;
    try {
        const auto image = library.image(name);
        for (int x = 0; x < image->size.x; ++x)
            row.emplace_back(glm::vec3(image->at(x, 0)) / 255.0F, 1);
    } catch (const wire::FormatError& error) {
        spdlog::warn("sky: {}", error.what());
    }
    return row;
}

media::Model load_model(const media::Library& library, const std::string& name) {
    const auto bytes = library.find(name);
    if (!bytes)
        throw wire::FormatError(fmt::format("there is no model {}", name));
    return media::import_model(platform::data_folder() / media::importer_name, name, *bytes);
}

std::size_t bytes_of(const Assets& assets) {
    if (!assets.shape)
        return 0;
    std::size_t bytes = assets.shape->vertices.size() * sizeof(render::SkyVertex);
    for (const render::SkyPart& part : assets.shape->parts)
        bytes += part.texture ? part.texture->pixels.size() * sizeof(media::Pixel) : 0;
    return bytes;
}

} // namespace

/// A texture that is built by the first worker to need it.
class AssetCache::SharedImage : public std::enable_shared_from_this<SharedImage> {
public:
    explicit SharedImage(std::string expression) : expression_(std::move(expression)) {}

    ImagePointer get(const media::Library& library) {
        std::call_once(built_, [&] {
            media::Texture texture = media::build_texture(expression_, library);
            for (const std::string& problem : texture.problems)
                spdlog::warn("sky: {}", problem);
            image_ = std::move(texture.image);
        });
        return {shared_from_this(), &image_};
    }

private:
    std::string expression_;
    std::once_flag built_;
    media::Image image_;
};

class AssetCache::Order {
public:
    Order(Recipe recipe, std::vector<std::shared_ptr<SharedImage>> images)
        : recipe_(std::move(recipe)), images_(std::move(images)) {}

    void build(const media::Library& library) {
        try {
            for (const std::string& name : recipe_.curve_textures)
                assets_.curve_texels.push_back(name.empty() ? std::vector<glm::vec4>() : top_row(library, name));
            if (recipe_.visual != sky::Visual::flat)
                assets_.shape = std::make_shared<render::SkyShape>(build_shape(library));
        } catch (const std::exception& error) {
            spdlog::warn("a sky layer is left out: {}", error.what());
        }
        images_.clear();
        built_ = true;
    }

    const Assets* assets() const { return built_ ? &assets_ : nullptr; }
    /// Both must be built.
    void adopt(Order& other) { assets_ = std::move(other.assets_); }

private:
    render::SkyShape build_shape(const media::Library& library) {
        Paints paints{.linear_filter = recipe_.linear_filter,
                      .blending = recipe_.blending,
                      .cells = {recipe_.columns, recipe_.rows}};
        for (const auto& image : images_)
            paints.images.push_back(image->get(library));
        switch (recipe_.visual) {
        case sky::Visual::box: return box_shape(paints);
        case sky::Visual::sprite: return sprite_shape(paints);
        case sky::Visual::stars: return stars_shape(paints, recipe_.seed, recipe_.count);
        case sky::Visual::gradient: return gradient_shape(paints);
        default: break;
        }
        assets_.model = load_model(library, recipe_.mesh);
        return mesh_shape(paints, std::exchange(assets_.model.surfaces, {}));
    }

    Recipe recipe_;
    std::vector<std::shared_ptr<SharedImage>> images_;
    Assets assets_;
    std::atomic<bool> built_ = false;
};

AssetCache::AssetCache(std::shared_ptr<const media::Library> library, platform::Workers& workers,
                       std::uint32_t star_seed)
    : library_(std::move(library)), workers_(workers), session_seed_(star_seed) {}

AssetCache::Recipe AssetCache::recipe_for(int handle, const sky::Layer& layer) const {
    Recipe recipe{.visual = layer.visual,
                  .textures = layer.textures.names,
                  .mesh = layer.mesh,
                  .linear_filter = layer.linear_filter,
                  .blending = sky::replaces(layer.blending) ? layer.blending : sky::Blending::alpha_blend,
                  .columns = layer.frames.x,
                  .rows = layer.frames.y,
                  .count = layer.count,
                  .seed = layer.seed};
    // Only geometry can be clipped, so such a flat layer is drawn as a white box.
    if (layer.visual == sky::Visual::flat && layer.horizon_clip)
        recipe = {.visual = sky::Visual::box};
    if (layer.visual == sky::Visual::stars && layer.seed == 0)
        recipe.seed = session_seed_ << 32 | static_cast<std::uint32_t>(handle);
    for (const sky::Curve& curve : layer.curves)
        if (!curve.texture.empty())
            recipe.curve_textures.push_back(library_->contains(curve.texture) ? curve.texture : "");
    if (std::ranges::all_of(recipe.curve_textures, &std::string::empty))
        recipe.curve_textures.clear();
    return recipe;
}

std::shared_ptr<AssetCache::SharedImage> AssetCache::image(const std::string& expression) {
    std::weak_ptr<SharedImage>& known = images_[expression];
    std::shared_ptr<SharedImage> shared = known.lock();
    if (!shared)
        known = shared = std::make_shared<SharedImage>(expression);
    return shared;
}

std::shared_ptr<const AssetCache::Order> AssetCache::order(int handle, sky::Layer& layer) {
    if (!layer.stand_in.names.empty() && !layer.textures.names.empty()) {
        const std::string& first = layer.textures.names.front();
        if (first.find_first_of("^[(") == std::string::npos && !library_->contains(first))
            layer.textures = layer.stand_in;
    }
    const Recipe recipe = recipe_for(handle, layer);
    if (recipe.visual == sky::Visual::flat && recipe.curve_textures.empty())
        return nullptr;

    Entry& entry = orders_[recipe];
    entry.idle_seconds = 0;
    if (!entry.order)
        entry.order = start(recipe);
    return entry.order;
}

std::shared_ptr<AssetCache::Order> AssetCache::start(const Recipe& recipe) {
    std::vector<std::shared_ptr<SharedImage>> images(recipe.textures.size());
    std::ranges::transform(recipe.textures, images.begin(), [&](const std::string& name) { return image(name); });
    auto order = std::make_shared<Order>(recipe, std::move(images));
    workers_.run([wanted = std::weak_ptr(order), library = library_] {
        if (const auto still_wanted = wanted.lock())
            still_wanted->build(*library);
    });
    return order;
}

void AssetCache::follow_arrivals() {
    const auto arrived = [this](const std::string& name) { return arrivals_.affect(name); };
    const bool any = arrivals_.poll();
    if (any)
        std::erase_if(images_, [&](const auto& item) { return arrived(item.first); });
    for (auto& [recipe, entry] : orders_) {
        if (any && (arrived(recipe.mesh) || std::ranges::any_of(recipe.textures, arrived)))
            entry.replacement = start(recipe);
        if (entry.replacement && entry.replacement->assets() && entry.order->assets())
            entry.order->adopt(*std::exchange(entry.replacement, nullptr));
    }
}

std::shared_ptr<const Assets> AssetCache::collect(const std::shared_ptr<const Order>& order) {
    const Assets* assets = order->assets();
    return assets ? std::shared_ptr<const Assets>(order, assets) : nullptr;
}

void AssetCache::tidy(double seconds) {
    follow_arrivals();
    seconds_since_tidy_ += seconds;
    if (seconds_since_tidy_ < tidy_interval)
        return;
    const double elapsed = std::exchange(seconds_since_tidy_, 0);
    for (auto& [recipe, entry] : orders_)
        entry.idle_seconds = entry.order.use_count() > 1 ? 0 : entry.idle_seconds + elapsed;
    std::erase_if(orders_, [](const auto& item) {
        const Entry& entry = item.second;
        const Assets* assets = entry.order->assets();
        return entry.idle_seconds > 0 &&
               (!assets || bytes_of(*assets) > most_lingering_bytes || entry.idle_seconds > longest_lingering);
    });
    std::erase_if(images_, [](const auto& item) { return item.second.expired(); });
}

} // namespace welkin::skyscape
