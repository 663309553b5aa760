// A mark that covers a fraction a of a pixel takes that share of what is still uncovered:
//     c′ = c + (1 − c) a
#pragma once

#include <cstddef>
#include <cstdint>

namespace pipelens {

constexpr int fullInk = 256;

inline std::uint8_t inked(std::uint8_t covered, int ink) {
    return std::uint8_t(covered + (std::uint16_t((255 - covered) * ink + fullInk / 2) >> 8));
}

/// The rows from `top` up to `bottom` of a coverage buffer: at least one.
struct CoverageBand {
    std::uint8_t* bytes;
    std::ptrdiff_t stride;
    int top, bottom;
};

} // namespace pipelens
