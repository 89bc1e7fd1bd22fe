#include "game/content.h"

#include "content/texture_overrides.h"
#include "entities/looks/tailor.h"
#include "game/log.h"
#include "media/model_import.h"
#include "platform/files.h"

namespace welkin::game {

std::shared_ptr<media::Library> new_library(const Options& options) {
    auto library = std::make_shared<media::Library>();
    library->add_folder(platform::data_folder() / "client/textures", media::Priority::base);
    if (!options.texture_pack.empty())
        library->add_folder(options.texture_pack, media::Priority::texture_pack);
    return library;
}

media::Model load_model(const media::Library& library, const std::string& name, media::Cache* cache) {
    const std::shared_ptr<const std::string> bytes = library.find(name);
    if (!bytes)
        throw wire::FormatError("there is no model named \"" + name + '"');
    return media::import_model(platform::data_folder() / media::importer_name, name, *bytes, cache);
}

std::shared_ptr<entities::Tailor> new_tailor(const Content& content) {
    return std::make_shared<entities::Tailor>(
        content.items, content.appearance, content.library,
        [library = content.library, cache = content.cache](const std::string& name) {
            return load_model(*library, name, cache.get());
        });
}

std::shared_ptr<const mesh::Appearance> restyled(const Content& content, const mesh::Options& options) {
    const auto load = [&](const std::string& name) { return load_model(*content.library, name, content.cache.get()); };
    const std::shared_ptr<const content::NodeTable> nodes(content.appearance, &content.appearance->nodes());
    std::vector<std::string> already_logged;
    return std::make_shared<const mesh::Appearance>(nodes, *content.library, load, options, already_logged);
}

Content load_content(const Definitions& definitions, const std::shared_ptr<media::Library>& library,
                     media::Cache* cache, const mesh::Options& options) {
    const auto load = [&](const std::string& name) { return load_model(*library, name, cache); };
    std::vector<std::string> problems;
    auto nodes = std::make_shared<content::NodeTable>(content::read_node_table(definitions.nodes, problems));
    auto items = std::make_shared<content::ItemTable>(
        content::read_item_table(definitions.items, definitions.protocol, problems));
    if (const std::shared_ptr<const std::string> overrides = library->find("override.txt"))
        content::apply_texture_overrides(*overrides, *nodes, *items, problems);
    Content content{items, std::make_shared<const mesh::Appearance>(nodes, *library, load, options, problems), library};
    log_problems(problems);
    return content;
}

} // namespace welkin::game
