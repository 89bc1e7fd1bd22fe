#pragma once

#include <vector>

namespace tinygltf {
class Model;
}

namespace welkin::importer {

/// An accessor's elements, of whatever type and layout, as plain numbers.
class GltfAccessor {
public:
    /// Checks every offset and length, which tinygltf doesn't, and that elements have at least `min_width` numbers.
    /// With `as_fractions`, integers are scaled to 0..1 whether or not the file asks for it.
    GltfAccessor(const tinygltf::Model& file, int index, std::size_t min_width, bool as_fractions = false);

    std::size_t size() const { return numbers_.size() / width_; }
    std::size_t width() const { return width_; }
    /// Throws FormatError past the end.
    const float* operator[](std::size_t element) const;

private:
    std::size_t width_ = 1;
    std::vector<float> numbers_;
};

} // namespace welkin::importer
