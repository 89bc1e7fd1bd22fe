#pragma once

#include "entities/batcher.h"
#include "raster/strip.h"

namespace welkin::raster {

/// Adds a run's triangles to `packs`. Two that make a flat face of a box, as most of Luanti's do, become one facet.
void pack_figures(const entities::Batcher& figures, const entities::Run& run, std::vector<FigurePack>& packs);

} // namespace welkin::raster
