// Seeded random numbers, and comparisons of vectors and matrices.
#pragma once

#include "core/math/vectors.h"

#include <random>

namespace pipelens::test {

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    /// Without the standard distributions, which differ from library to library.
    double between(double low, double high) { return low + (high - low) * double(engine_()) / 4294967296.0; }
    unsigned below(std::size_t count) { return unsigned(engine_() % std::max<std::size_t>(count, 1)); }
    int whole(int low, int high) { return low + int(below(std::int64_t(high) - low + 1)); }
    bool oneIn(int count) { return below(count) == 0; }
    auto among(const auto& items) { return items[below(items.size())]; }
    template <class Item>
    Item among(std::initializer_list<Item> items) {
        return items.begin()[below(items.size())];
    }
    Vec3 vector(double reach) {
        return Vec3{between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }

private:
    std::mt19937 engine_;
};

/// The sum of the entries' differences, which is NaN if any is.
inline double matrixGap(const Mat4& a, const Mat4& b) {
    double sum = 0;
    for (int column = 0; column < 4; ++column)
        sum += glm::dot(glm::abs(a[column] - b[column]), Vec4(1));
    return sum;
}

} // namespace pipelens::test
