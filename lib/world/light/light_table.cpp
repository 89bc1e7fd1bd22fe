#include "world/light/light_table.h"

namespace welkin::world {

LightTable::LightTable(const content::NodeTable& nodes) : optics_(std::size_t{1} << 8 * sizeof(content::ContentId)) {
    for (std::size_t id = 0; id < nodes.id_limit(); ++id) {
        const content::NodeDefinition& node = nodes[id];
        optics_[id].bits = node.light_source | (node.stores_light && node.passes_light) << Optics::clear_bit |
                           node.passes_sunlight << Optics::sun_bit;
    }
}

} // namespace welkin::world
