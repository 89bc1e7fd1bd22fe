#include "wire/reader.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>

namespace welkin::wire {
namespace {

template <typename Float>
Float finite(Float value) {
    if (!std::isfinite(value))
        throw FormatError("a number is not finite");
    return value;
}

} // namespace

float Reader::f32() {
    return finite(std::bit_cast<float>(u32()));
}

double Reader::f64() {
    return finite(std::bit_cast<double>(u64()));
}

void Reader::throw_truncated(std::size_t wanted) const {
    throw FormatError(fmt::format("data is cut short: {} bytes wanted, {} left", wanted, rest_.size()));
}

} // namespace welkin::wire
