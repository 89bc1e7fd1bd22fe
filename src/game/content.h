#pragma once

#include "content/item_table.h"
#include "game/options.h"
#include "media/cache.h"
#include "media/library.h"
#include "mesh/appearance.h"

namespace welkin::entities {
class Tailor;
}

namespace welkin::game {

class MediaDownload;

/// A game's definitions and media, ready to draw.
struct Content {
    std::shared_ptr<const content::ItemTable> items;
    std::shared_ptr<const mesh::Appearance> appearance;
    std::shared_ptr<media::Library> library;
    /// These two are null where there is no server.
    std::shared_ptr<media::Cache> cache;
    std::shared_ptr<MediaDownload> download;
};

/// Definitions as a server sends them, once inflated.
struct Definitions {
    int protocol = 0;
    std::string nodes;
    std::string items;
};

/// Holds the base textures and the player's texture pack.
std::shared_ptr<media::Library> new_library(const Options& options);

/// Slow; for a worker thread. Throws wire::FormatError.
media::Model load_model(const media::Library& library, const std::string& name, media::Cache* cache = nullptr);

/// Makes looks from these items, nodes and files.
std::shared_ptr<entities::Tailor> new_tailor(const Content& content);

/// The same nodes with other options. Slow; for a worker thread.
std::shared_ptr<const mesh::Appearance> restyled(const Content& content, const mesh::Options& options);

/// Slow; for a worker thread. Logs what is bad, and throws wire::FormatError only if a whole list is.
Content load_content(const Definitions& definitions, const std::shared_ptr<media::Library>& library,
                     media::Cache* cache, const mesh::Options& options);

} // namespace welkin::game
