#pragma once

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include <array>

namespace welkin::mesh {

/// What a camera can see, short of a range. Boxes are relative to the eye.
class ViewVolume {
public:
    ViewVolume(const glm::mat4& clip_from_relative, float range) : range_(range) {
        const glm::mat4 rows = glm::transpose(clip_from_relative);
        normals_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1], rows[3]};
    }

    /// May say yes to a box that is just outside.
    bool touches(glm::vec3 min, glm::vec3 max) const {
        for (const glm::vec3& normal : normals_)
            if (glm::dot(glm::max(normal * min, normal * max), glm::vec3(1)) < 0)
                return false;
        const glm::vec3 nearest = glm::clamp(glm::vec3(0), min, max);
        return glm::dot(nearest, nearest) < range_ * range_;
    }

    float range() const { return range_; }

private:
    /// Of the four side planes and the one that faces ahead. All pass through the eye.
    std::array<glm::vec3, 5> normals_;
    float range_;
};

} // namespace welkin::mesh
