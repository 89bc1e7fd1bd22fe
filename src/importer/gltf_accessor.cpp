#include "importer/gltf_accessor.h"

#include "media/model_format.h"
#include "wire/format_error.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>

namespace welkin::importer {
namespace {

/// Where some elements lie in the file.
struct Location {
    int view;
    std::size_t offset;
    int component_type;
    std::size_t count;
    std::size_t width;
};

template <typename Number>
std::vector<float> read_as(const tinygltf::Model& file, const Location& at, bool as_fractions) {
    const tinygltf::BufferView& view = file.bufferViews.at(at.view);
    const std::vector<unsigned char>& buffer = file.buffers.at(view.buffer).data;
    const std::size_t element_size = at.width * sizeof(Number);
    const std::size_t stride = view.byteStride != 0 ? view.byteStride : element_size;
    if (view.byteOffset > buffer.size() || view.byteLength > buffer.size() - view.byteOffset ||
        at.offset > view.byteLength || stride > 252 ||
        (at.count > 0 && (at.count - 1) * stride + element_size > view.byteLength - at.offset))
        throw wire::FormatError("an accessor reaches past its buffer");

    const double unit = as_fractions && std::is_integral_v<Number> ? std::numeric_limits<Number>::max() : 1;
    std::vector<float> numbers(at.count * at.width);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        Number number{};
        const std::size_t place = i / at.width * stride + i % at.width * sizeof(Number);
        std::memcpy(&number, &buffer[view.byteOffset + at.offset + place], sizeof(Number));
        numbers[i] = static_cast<float>(number / unit);
    }
    return numbers;
}

std::vector<float> read_numbers(const tinygltf::Model& file, const Location& at, bool as_fractions) {
    switch (at.component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return read_as<std::int8_t>(file, at, as_fractions);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read_as<std::uint8_t>(file, at, as_fractions);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return read_as<std::int16_t>(file, at, as_fractions);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read_as<std::uint16_t>(file, at, as_fractions);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return read_as<std::uint32_t>(file, at, as_fractions);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return read_as<float>(file, at, as_fractions);
    default: throw wire::FormatError("an accessor has an unknown type");
    }
}

} // namespace

GltfAccessor::GltfAccessor(const tinygltf::Model& file, int index, std::size_t min_width, bool as_fractions) {
    const tinygltf::Accessor& accessor = file.accessors.at(index);
    width_ = std::max(tinygltf::GetNumComponentsInType(accessor.type), 1);
    if (width_ < min_width)
        throw wire::FormatError("an accessor has the wrong type");
    if (accessor.count > media::max_model_indices)
        throw wire::FormatError("an accessor has too many elements");

    as_fractions = as_fractions || accessor.normalized;
    const int type = accessor.componentType;
    if (accessor.bufferView < 0)
        numbers_.resize(accessor.count * width_);
    else
        numbers_ =
            read_numbers(file, {accessor.bufferView, accessor.byteOffset, type, accessor.count, width_}, as_fractions);
    if (!accessor.sparse.isSparse)
        return;

    const auto& [signed_count, is_sparse, where, what] = accessor.sparse;
    const std::size_t count = static_cast<unsigned>(signed_count);
    const std::vector<float> places = read_numbers(
        file, {where.bufferView, static_cast<unsigned>(where.byteOffset), where.componentType, count, 1}, false);
    const std::vector<float> values = read_numbers(
        file, {what.bufferView, static_cast<unsigned>(what.byteOffset), type, count, width_}, as_fractions);
    for (std::size_t i = 0; i < count; ++i) {
        if (!(places[i] >= 0 && places[i] < size()))
            throw wire::FormatError("a sparse accessor changes a missing element");
        std::copy_n(&values[i * width_], width_, &numbers_[static_cast<std::size_t>(places[i]) * width_]);
    }
}

const float* GltfAccessor::operator[](std::size_t element) const {
    if (element >= size())
        throw wire::FormatError("an accessor has too few elements");
    return &numbers_[element * width_];
}

} // namespace welkin::importer
