#pragma once

#include "media/model.h"
#include "mesh/block_mesh.h"
#include "mesh/tile_textures.h"

#include <memory>

namespace welkin::entities {

/// An image, or the frames of an animated one.
using Texture = mesh::TileTextures::Layer;

/// What a costume looks like. It never changes, and all who wear that costume share it.
struct Look {
    /// Triangles of one surface that are drawn alike.
    struct Part {
        std::size_t surface = 0;
        std::vector<std::uint32_t> indices;
        std::shared_ptr<const Texture> texture;
        mesh::Pass pass = mesh::Pass::cutout;
        media::Pixel tint{255};
        /// It lies exactly on another part, and must be drawn after that.
        bool is_overlay = false;
    };

    /// Never null. A vertex with a zero normal is not shaded.
    std::shared_ptr<const media::Model> model;
    /// In the order of their surfaces.
    std::vector<Part> parts;
    /// Lines for the log.
    std::vector<std::string> problems;
};

/// A flat picture.
struct Sheet {
    std::shared_ptr<const Texture> texture; ///< Null for none.
    media::Pixel tint{255};
};

/// What stands for an item in an inventory: a picture or a body, and maybe another picture over that.
struct Emblem {
    Sheet picture;
    std::optional<Look> body; ///< Measured in nodes.
    bool is_shaded = false;
    Sheet overlay;
    std::vector<std::string> problems;
};

} // namespace welkin::entities
