#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <vector>

namespace welkin::mesh {

/// One bit for each pixel: whether something opaque has been drawn there.
/// Spans include both ends, lie within the screen, and are not empty.
class ScreenCover {
public:
    void clear(glm::ivec2 size) {
        words_per_row_ = (size.x + 63) / 64;
        words_.assign(static_cast<std::size_t>(words_per_row_) * size.y, 0);
    }

    bool has_gap(int row, int first, int last) const {
        const std::uint64_t* words = &words_[row * words_per_row_];
        std::uint64_t wanted = from_bit(first);
        for (int word = first / 64; word < last / 64; ++word, wanted = all)
            if (wanted & ~words[word])
                return true;
        return (wanted & up_to_bit(last) & ~words[last / 64]) != 0;
    }

    void fill(int row, int first, int last) {
        std::uint64_t* words = &words_[row * words_per_row_];
        std::uint64_t bits = from_bit(first);
        for (int word = first / 64; word < last / 64; ++word, bits = all)
            words[word] |= bits;
        words[last / 64] |= bits & up_to_bit(last);
    }

private:
    static constexpr std::uint64_t all = ~std::uint64_t{0};
    static std::uint64_t from_bit(unsigned column) { return all << column % 64; }
    static std::uint64_t up_to_bit(unsigned column) { return all >> (63 - column % 64); }

    int words_per_row_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace welkin::mesh
