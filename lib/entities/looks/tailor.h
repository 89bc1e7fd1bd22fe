#pragma once

#include "content/inventory.h"
#include "content/item_table.h"
#include "entities/looks/look.h"
#include "entities/looks/shared_cache.h"
#include "mesh/appearance.h"
#include "net/object_commands.h"

#include <atomic>

namespace welkin::entities {

/// Makes the look of a costume. Looks share their models and textures. Thread-safe.
class Tailor {
public:
    /// A larger texture is scaled down.
    static constexpr int max_texture_side = 4096;
    /// Of all textures in use together: 1 GiB. Further ones are placeholders.
    static constexpr std::size_t max_texels = std::size_t{1} << 28;

    Tailor(std::shared_ptr<const content::ItemTable> items, std::shared_ptr<const mesh::Appearance> appearance,
           std::shared_ptr<const media::Library> library, mesh::ModelLoader load_model);

    /// Slow; for a worker thread. What is bad becomes a placeholder, or is left out, with a line in `problems`.
    Look make(const net::object::Costume& costume);
    Emblem emblem(const content::ItemStack& stack);
    /// Files have changed: later looks share nothing with earlier ones.
    void start_afresh() { ++generation_; }

private:
    using Problems = std::vector<std::string>;

    std::shared_ptr<const Texture> texture(const content::ItemImage& image, Problems& problems);
    std::shared_ptr<const media::Model> model(const std::string& file_name, Problems& problems);
    void dress(Look& look, const net::object::Costume& costume);

    // In item_look.cpp.
    Look item_look(const content::ItemStack& stack, bool wielded);
    Look node_item_look(const content::ItemDefinition& item, content::ContentId id, glm::vec3 scale,
                        content::Color color);
    content::Color item_color(const content::ItemStack& stack, const content::ItemDefinition& item, Problems& problems);

    std::shared_ptr<const content::ItemTable> items_;
    std::shared_ptr<const mesh::Appearance> appearance_;
    std::shared_ptr<const media::Library> library_;
    mesh::ModelLoader load_model_;
    SharedCache<Texture> textures_;
    SharedCache<media::Model> models_;
    std::atomic<int> generation_ = 0;
    /// Textures count themselves off, and may outlive the tailor.
    std::shared_ptr<std::atomic<std::size_t>> texels_ = std::make_shared<std::atomic<std::size_t>>();
};

} // namespace welkin::entities
