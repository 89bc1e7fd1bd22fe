#pragma once

#include "media/model.h"

#include <functional>
#include <map>
#include <string_view>

namespace welkin::importer {

/// A model as its file has it. Normals, rotations and weights may have any length, and a vertex may have no weights.
struct Draft {
    media::Model model;
    /// From surfaces that move as a whole to the joint in whose space their vertices are.
    std::map<int, int> rigid_surfaces;
    /// By joint, where the file states one. Other joints are bound in their rest pose.
    std::map<int, glm::mat4> inverse_binds;
};

/// Is made before the sandbox closes, and called inside it. Throws on a bad file.
using Reader = std::function<Draft(std::string_view bytes)>;

/// Keeps a vertex's four strongest weights.
void add_weight(media::ModelVertex& vertex, int joint, float weight);

/// Brings every format to the one form that media::Model promises.
media::Model finish(Draft draft);

} // namespace welkin::importer
