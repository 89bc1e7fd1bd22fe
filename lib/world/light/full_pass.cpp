#include "world/light/full_pass.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>

// The nodes of at least level n are those of at least level n + 1, their clear neighbours, and the lamps of level n.
// With one bit a node, a word takes 64 nodes through that step at once, and there is no queue.
// The grid is swept once along z, each level trailing one slice behind the next brighter. So only a few slices of bits
// exist at a time, and they stay in the cache however long the grid is.
namespace welkin::world {
namespace {

using Word = std::uint64_t;
/// Two words, which the compiler keeps in one SIMD register.
using Pair = Word __attribute__((vector_size(16)));

constexpr int word_bits = 64;
/// Slices between the one being read and the one being written.
constexpr int lag = sunlight - 1;
constexpr Word each_byte = 0x0101010101010101;
static_assert(std::endian::native == std::endian::little);

/// Gathers one bit from each of eight bytes.
Word gather(Word bytes, int bit) {
    return (bytes >> bit & each_byte) * 0x0102040810204080 >> 56;
}

/// Spreads eight bits over eight bytes.
constexpr auto scattered = [] {
    std::array<Word, 256> table{};
    for (Word bits = 0; bits < table.size(); ++bits)
        for (int bit = 0; bit < 8; ++bit)
            table[bits] |= (bits >> bit & 1) << 8 * bit;
    return table;
}();

Pair load(const Word* words) {
    Pair pair;
    std::memcpy(&pair, words, sizeof pair);
    return pair;
}

void store(Word* words, Pair pair) {
    std::memcpy(words, &pair, sizeof pair);
}

class FullPass {
public:
    FullPass(NodeGrid& grid, const LightTable& table)
        : grid_(grid), table_(table), row_words_(grid.size().x / word_bits + 1), words_(row_words_ * grid.size().y),
          stride_(words_ + row_words_ + 2), memory_((1 + slice_count) * stride_) {}

    void run() {
        const int depth = grid_.size().z;
        for (int front = 0; front < depth + lag; ++front) {
            if (front < depth)
                read_slice(front);
            for (const Bank bank : {day, night})
                for (int level = sunlight, z = front; level > 0 && z >= 0; --level, --z) {
                    if (z < depth)
                        spread(bank, level, z);
                    else if (z == depth)
                        std::fill_n(reached(bank, level, z), words_, 0);
                }
            if (front >= lag)
                write_slice(front - lag);
        }
    }

private:
    enum Bank { day, night };
    struct Lamps {
        std::size_t word;
        Word bits;
    };
    using LampsByLevel = std::array<std::vector<Lamps>, sunlight + 1>;

    // Slices of bits lie in rings. A spare bit ends each row and spare words each slice; they stay zero, so a step
    // needs no bounds checks.
    static constexpr unsigned long_ring = lag + 2;
    static constexpr unsigned short_ring = 3;
    static constexpr unsigned slice_count = (1 + 8) * long_ring + 2 * sunlight * short_ring;

    Word* slice(std::size_t number) { return &memory_[number * stride_ + row_words_ + 1]; }
    Word* clear(unsigned z) { return slice(z % long_ring); }
    /// One bit of every node's param1.
    Word* digit(unsigned bit, unsigned z) { return slice((1 + bit) * long_ring + z % long_ring); }
    /// The nodes of at least this level.
    Word* reached(Bank bank, int level, int z) {
        return slice((1 + 8) * long_ring + (bank * sunlight + level - 1) * short_ring + (z + 1) % short_ring);
    }

    void read_slice(int z) {
        for (std::vector<Lamps>& lamps : lamps_[z % long_ring])
            lamps.clear();
        for (int bit = 0; bit < 8; ++bit)
            std::fill_n(digit(bit, z), words_, 0);
        Word* sunlit = reached(day, sunlight, z);
        std::fill_n(sunlit, words_, 0);
        for (int y = 0; y < grid_.size().y; ++y) {
            const std::span<const Node> row = grid_.row(y, z);
            for (std::size_t x = 0, word = y * row_words_; x < row.size(); x += word_bits, ++word)
                sunlit[word] = read_word(row.subspan(x, std::min<std::size_t>(word_bits, row.size() - x)), word, z);
        }
        for (std::size_t word = words_; word-- > row_words_;)
            sunlit[word - row_words_] &= sunlit[word];
        std::transform(sunlit, sunlit + words_, clear(z), sunlit, std::bit_and());
    }

    /// Notes the clear nodes and the lamps, and gives the nodes that pass the sun.
    Word read_word(std::span<const Node> nodes, std::size_t word, int z) {
        Word is_clear = 0;
        Word passes_sun = 0;
        for (std::size_t first = 0; first < nodes.size(); first += 8) {
            const Word optics = optics_of(nodes.subspan(first));
            is_clear |= gather(optics, Optics::clear_bit) << first;
            passes_sun |= gather(optics, Optics::sun_bit) << first;
            std::size_t bit = first;
            for (Word emissions = optics & each_byte * Optics::emission_mask; emissions != 0; emissions >>= 8, ++bit)
                if (const std::uint8_t level = emissions)
                    add_lamp(lamps_[z % long_ring][level], word, Word{1} << bit);
        }
        clear(z)[word] = is_clear;
        return passes_sun;
    }

    /// A byte for each of the first eight nodes.
    Word optics_of(std::span<const Node> nodes) const {
        Word optics = 0;
        const auto add = [&](std::size_t index) { optics |= Word{table_[nodes[index].content].bits} << 8 * index; };
        if (nodes.size() >= 8) {
#pragma GCC unroll 8
            for (std::size_t index = 0; index < 8; ++index)
                add(index);
        } else {
            for (std::size_t index = 0; index < nodes.size(); ++index)
                add(index);
        }
        return optics;
    }

    static void add_lamp(std::vector<Lamps>& lamps, std::size_t word, Word bit) {
        if (lamps.empty() || lamps.back().word != word)
            lamps.push_back({word, 0});
        lamps.back().bits |= bit;
    }

    void spread(Bank bank, int level, int z) {
        Word* target = reached(bank, level, z);
        if (level < sunlight)
            widen(reached(bank, level + 1, z - 1), reached(bank, level + 1, z), reached(bank, level + 1, z + 1),
                  clear(z), target);
        for (const Lamps& lamps : lamps_[z % long_ring][level])
            target[lamps.word] |= lamps.bits;
        // A node is reached once for each of its levels, so this counts them in binary.
        for (int bit = 0; bit <= std::countr_zero<unsigned>(level); ++bit) {
            Word* digits = digit(4 * bank + bit, z);
            for (std::size_t word = 0, end = words_; word < end; word += 2)
                store(digits + word, load(digits + word) ^ load(target + word));
        }
    }

    void widen(const Word* behind, const Word* source, const Word* ahead, const Word* is_clear, Word* target) const {
        for (std::size_t word = 0, end = words_, row = row_words_; word < end; word += 2) {
            const Word* here = source + word;
            const Pair own = load(here);
            const Pair along_x = own << 1 | own >> 1 | load(here - 1) >> 63 | load(here + 1) << 63;
            const Pair across = load(here - row) | load(here + row) | load(behind + word) | load(ahead + word);
            store(target + word, own | ((along_x | across) & load(is_clear + word)));
        }
    }

    void write_slice(int z) {
        const auto* is_clear = reinterpret_cast<const std::uint8_t*>(clear(z));
        const auto* digits = reinterpret_cast<const std::uint8_t*>(digit(0, z));
        const std::size_t digit_stride = long_ring * stride_ * sizeof(Word);
        for (int y = 0; y < grid_.size().y; ++y) {
            const std::span<Node> row = grid_.row(y, z);
            for (std::size_t x = 0, byte = y * row_words_ * sizeof(Word); x < row.size(); x += 8, ++byte) {
                Word light = 0;
#pragma GCC unroll 8
                for (int bit = 7; bit >= 0; --bit)
                    light = light << 1 | scattered[digits[bit * digit_stride + byte]];
                write_eight(&row[x], light, is_clear[byte]);
            }
        }
    }

    static void write_eight(Node* nodes, Word light, unsigned is_clear) {
        if (is_clear == 0xff) {
#pragma GCC unroll 8
            for (int index = 0; index < 8; ++index)
                nodes[index].param1 = light >> 8 * index;
        } else {
            for (; is_clear != 0; is_clear &= is_clear - 1)
                nodes[std::countr_zero(is_clear)].param1 = light >> 8 * std::countr_zero(is_clear);
        }
    }

    NodeGrid& grid_;
    const LightTable& table_;
    std::size_t row_words_;
    std::size_t words_; ///< In a slice.
    std::size_t stride_;
    std::vector<Word> memory_;
    std::array<LampsByLevel, long_ring> lamps_;
};

} // namespace

void light_all(NodeGrid& grid, const LightTable& table) {
    FullPass(grid, table).run();
}

} // namespace welkin::world
