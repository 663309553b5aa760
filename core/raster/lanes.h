// Four pixels at once. Arithmetic on Floats and Ints is written as on one number and done lane by lane, by
// instructions that every x86-64 and Arm processor has. A comparison gives a Mask, and `mask ? a : b` chooses
// lane by lane. A compiler without vector types gets a single lane.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace pipelens::lanes {

#ifdef __GNUC__
using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));
constexpr Ints number{0, 1, 2, 3};

inline Floats toFloats(Ints values) {
    return __builtin_convertvector(values, Floats);
}
inline Ints truncated(Floats values) {
    return __builtin_convertvector(values, Ints);
}
inline bool any(Ints mask) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
    return (halves[0] | halves[1]) != 0;
}
#else
using Floats = float;
using Ints = std::int32_t;
constexpr Ints number = 0;

inline Floats toFloats(Ints values) {
    return Floats(values);
}
inline Ints truncated(Floats values) {
    return Ints(values);
}
inline bool any(Ints mask) {
    return mask != 0;
}
#endif

using Mask = Ints;
constexpr int count = sizeof(Floats) / sizeof(float);

inline std::array<float, count> each(Floats values) {
    return std::bit_cast<std::array<float, count>>(values);
}
inline std::array<std::int32_t, count> each(Ints values) {
    return std::bit_cast<std::array<std::int32_t, count>>(values);
}

inline Floats all(float value) {
    return value - Floats{};
}

/// Into 0…high, even what is not a number. Floats from 0 up are in the same order as their bits.
inline Floats clamped(Floats values, float high) {
    const Ints bits = std::bit_cast<Ints>(values);
    const Ints highBits = std::bit_cast<Ints>(all(high));
    const Ints raised = bits > 0 ? bits : Ints{};
    return std::bit_cast<Floats>(raised < highBits ? raised : highBits);
}

inline Floats absolute(Floats values) {
    return std::bit_cast<Floats>(std::bit_cast<Ints>(values) & 0x7FFFFFFF);
}

inline Floats squareRoot(Floats values) {
    auto roots = each(values);
    for (float& root : roots)
        root = std::sqrt(root);
    return std::bit_cast<Floats>(roots);
}

template <class Lanes>
Lanes load(const void* from) {
    Lanes values;
    std::memcpy(&values, from, sizeof values);
    return values;
}

template <class Lanes>
void store(void* to, Lanes values) {
    std::memcpy(to, &values, sizeof values);
}

} // namespace pipelens::lanes
