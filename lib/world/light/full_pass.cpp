#include "world/light/full_pass.h"

#include <algorithm>
#include <bit>
#include <cstring>

// The nodes of at least level n are those of at least level n + 1, their clear neighbours, and the lamps of level n.
// With one bit a node, a word takes 64 nodes through that step at once, and there is no queue.
namespace welkin::world {
namespace {

using Word = std::uint64_t;
using Bits = std::vector<Word>;
/// Two words, which the compiler keeps in one SIMD register.
using Pair = Word __attribute__((vector_size(16)));
/// The four binary digits of every node's level, lowest first.
using Levels = std::array<Bits, 4>;

constexpr int word_bits = 64;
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
        : grid_(grid), table_(table), row_words_(grid.size().x / word_bits + 1),
          slice_words_(row_words_ * (grid.size().y + 1)), clear_(slice_words_ * (grid.size().z + 2) + 1),
          sunlit_(clear_.size()) {}

    void run() {
        for (int z = 0; z < grid_.size().z; ++z)
            read_slice(z);
        const Levels day = spread(std::move(sunlit_));
        const Levels night = spread(Bits(clear_.size()));
        for (int z = 0; z < grid_.size().z; ++z)
            for (int y = 0; y < grid_.size().y; ++y)
                write_row(y, z, day, night);
    }

private:
    struct Lamps {
        std::size_t word;
        Word bits;
    };

    /// A spare bit ends each row, a spare row each slice, and there is a spare slice at both ends. They are never
    /// clear, so a step needs no bounds checks.
    std::size_t first_word(int y, int z) const { return (z + 1) * slice_words_ + y * row_words_; }

    void read_slice(int z) {
        Bits sun(row_words_, ~Word{0});
        for (int y = grid_.size().y - 1; y >= 0; --y) {
            const std::span<const Node> row = grid_.row(y, z);
            for (std::size_t x = 0; x < row.size(); x += word_bits) {
                const std::size_t word = first_word(y, z) + x / word_bits;
                sun[x / word_bits] &= read_word(row.subspan(x, std::min<std::size_t>(word_bits, row.size() - x)), word);
                sunlit_[word] = sun[x / word_bits] & clear_[word];
            }
        }
    }

    /// Notes the clear nodes and the lamps, and gives the nodes that pass the sun.
    Word read_word(std::span<const Node> nodes, std::size_t word) {
        Word clear = 0;
        Word passes_sun = 0;
        for (std::size_t first = 0; first < nodes.size(); first += 8) {
            const Word optics = optics_of(nodes.subspan(first));
            clear |= gather(optics, Optics::clear_bit) << first;
            passes_sun |= gather(optics, Optics::sun_bit) << first;
            std::size_t bit = first;
            for (Word emissions = optics & each_byte * Optics::emission_mask; emissions != 0; emissions >>= 8, ++bit)
                if (const std::uint8_t level = emissions)
                    add_lamp(level, word, Word{1} << bit);
        }
        clear_[word] = clear;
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

    void add_lamp(int level, std::size_t word, Word bit) {
        std::vector<Lamps>& lamps = lamps_[level];
        if (lamps.empty() || lamps.back().word != word)
            lamps.push_back({word, 0});
        lamps.back().bits |= bit;
    }

    /// `reached` starts as the nodes in full sun.
    Levels spread(Bits reached) const {
        Levels levels;
        levels.fill(Bits(reached.size()));
        Bits wider(reached.size());
        bool lit = std::ranges::any_of(reached, [](Word word) { return word != 0; });
        for (int level = sunlight; level > 0; --level) {
            if (lit && level < sunlight) {
                widen(reached, wider);
                reached.swap(wider);
            }
            for (const Lamps& lamps : lamps_[level])
                reached[lamps.word] |= lamps.bits;
            lit = lit || !lamps_[level].empty();
            // A node is in `reached` once for each of its levels, so this counts them in binary.
            for (int digit = 0; lit && digit <= std::countr_zero<unsigned>(level); ++digit)
                flip(levels[digit].data(), reached.data());
        }
        return levels;
    }

    template <typename Step>
    void for_each_pair(Step step) const {
        for (std::size_t word = slice_words_, end = first_word(0, grid_.size().z); word < end; word += 2)
            step(word);
    }

    void flip(Word* target, const Word* bits) const {
        for_each_pair([=](std::size_t word) { store(target + word, load(target + word) ^ load(bits + word)); });
    }

    void widen(const Bits& from, Bits& to) const {
        for_each_pair([source = from.data(), target = to.data(), clear = clear_.data(), row = row_words_,
                       slice = slice_words_](std::size_t word) {
            const Word* here = source + word;
            const Pair own = load(here);
            const Pair along_x = own << 1 | own >> 1 | load(here - 1) >> 63 | load(here + 1) << 63;
            const Pair across = load(here - row) | load(here + row) | load(here - slice) | load(here + slice);
            store(target + word, own | ((along_x | across) & load(clear + word)));
        });
    }

    void write_row(int y, int z, const Levels& day, const Levels& night) {
        const std::span<Node> row = grid_.row(y, z);
        const std::size_t row_start = first_word(y, z);
        for (std::size_t x = 0; x < row.size(); x += 8) {
            const auto eight_of = [&](const Bits& bits) {
                return reinterpret_cast<const std::uint8_t*>(&bits[row_start])[x / 8];
            };
            const unsigned clear = eight_of(clear_);
            if (clear == 0)
                continue;
            Word light = 0;
#pragma GCC unroll 4
            for (int digit = 3; digit >= 0; --digit)
                light = light << 1 | scattered[eight_of(day[digit])] | scattered[eight_of(night[digit])] << 4;
            if (clear == 0xff) {
#pragma GCC unroll 8
                for (int index = 0; index < 8; ++index)
                    row[x + index].param1 = light >> 8 * index;
            } else {
                for (unsigned left = clear; left != 0; left &= left - 1)
                    row[x + std::countr_zero(left)].param1 = light >> 8 * std::countr_zero(left);
            }
        }
    }

    NodeGrid& grid_;
    const LightTable& table_;
    std::size_t row_words_;
    std::size_t slice_words_;
    Bits clear_;
    Bits sunlit_;
    std::array<std::vector<Lamps>, sunlight + 1> lamps_; ///< By level.
};

} // namespace

void light_all(NodeGrid& grid, const LightTable& table) {
    FullPass(grid, table).run();
}

} // namespace welkin::world
