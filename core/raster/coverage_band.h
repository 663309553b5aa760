// A mark that covers a fraction a of a pixel takes that share of what is still bare:
//     b′ = b (1 − a)
#pragma once

#include <cstddef>
#include <cstdint>

namespace pipelens {

constexpr int fullInk = 256;

/// `spared` is fullInk less the mark's ink.
inline std::uint8_t leftBare(std::uint8_t bare, unsigned spared) {
    return std::uint8_t((bare * spared + fullInk / 2 - 1) / fullInk);
}

/// The rows from `top` up to `bottom` of a coverage buffer: at least one.
struct CoverageBand {
    std::uint8_t* bytes;
    std::ptrdiff_t stride;
    int top, bottom;
};

} // namespace pipelens
