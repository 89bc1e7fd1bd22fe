#pragma once

#include "media/library.h"
#include "platform/workers.h"
#include "sky/layer.h"
#include "skyscape/assets.h"

#include <compare>
#include <map>

namespace welkin::skyscape {

/// Has the workers build layers' assets, each once for as long as it is in use.
class AssetCache {
public:
    /// Assets that are built or being built. If nothing holds it when its turn comes, the work is skipped.
    class Order;

    AssetCache(std::shared_ptr<const media::Library> library, platform::Workers& workers, std::uint32_t star_seed);

    /// Null if the layer needs nothing. Swaps in the layer's stand-in, if that is what will be shown.
    std::shared_ptr<const Order> order(int handle, sky::Layer& layer);
    /// Null until they are built. The result keeps the order alive.
    static std::shared_ptr<const Assets> collect(const std::shared_ptr<const Order>& order);
    /// Frees what is no longer used, and rebuilds in place what mentions a file that has come late.
    void tidy(double seconds);

private:
    /// All of a layer that its assets depend on.
    struct Recipe {
        sky::Visual visual{};
        std::vector<std::string> textures;
        std::vector<std::string> curve_textures;
        std::string mesh;
        bool linear_filter = false;
        sky::Blending blending{};
        int columns = 1;
        int rows = 1;
        int count = 0;
        std::uint64_t seed = 0;

        std::strong_ordering operator<=>(const Recipe&) const = default; // NOLINT(modernize-use-nullptr)
    };
    struct Entry {
        std::shared_ptr<Order> order;
        std::shared_ptr<Order> replacement;
        double idle_seconds = 0;
    };
    class SharedImage;

    Recipe recipe_for(int handle, const sky::Layer& layer) const;
    std::shared_ptr<SharedImage> image(const std::string& expression);
    std::shared_ptr<Order> start(const Recipe& recipe);
    void follow_arrivals();

    std::shared_ptr<const media::Library> library_;
    media::Arrivals arrivals_{*library_};
    platform::Workers& workers_;
    std::uint64_t session_seed_;
    std::map<Recipe, Entry> orders_;
    std::map<std::string, std::weak_ptr<SharedImage>> images_;
    double seconds_since_tidy_ = 0;
};

} // namespace welkin::skyscape
