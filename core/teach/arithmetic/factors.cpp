#include "core/teach/arithmetic/factors.h"

#include <algorithm>

namespace pipelens {
namespace {

std::string factorLetter(const Transform& transform) {
    constexpr std::array letters{"T", "S", "R", "E", "A"};
    std::string letter = letters[std::size_t(transform.kind)];
    if (const auto axis = coordinateAxisOf(transform))
        letter += char('x' + *axis);
    return letter;
}

} // namespace

std::string Factor::name() const {
    return transform.kind == Transform::Kind::Euler ? std::string("R").append(subscript) + "(φ,θ,ψ)"
                                                    : letter + subscript;
}

std::optional<int> coordinateAxisOf(const Transform& transform) {
    for (int axis = 0; axis < 3; ++axis) {
        if (transform.kind == Transform::Kind::Rotate && unitOrZero(transform.vector) == Mat3(1)[axis])
            return axis;
    }
    return std::nullopt;
}

std::string subscriptOf(std::size_t number) {
    constexpr std::array digits{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    return (number < 10 ? std::string() : subscriptOf(number / 10)) + digits[number % 10];
}

std::vector<Factor> factorsOf(const std::vector<Transform>& transforms) {
    std::vector<Factor> factors;
    std::map<std::string, std::size_t> total, seen;
    for (const Transform& transform : transforms) {
        factors.push_back({transform, factorLetter(transform)});
        total[factors.back().letter] += transform.enabled ? 1 : 0;
    }
    for (Factor& factor : factors) {
        if (factor.transform.enabled && total[factor.letter] > 1)
            factor.subscript = subscriptOf(++seen[factor.letter]);
    }
    return factors;
}

std::string productText(const std::vector<Factor>& factors, bool rowVectors) {
    std::vector<std::string> names;
    for (const Factor& factor : factors) {
        if (!factor.transform.enabled)
            continue;
        if (factor.transform.kind != Transform::Kind::Euler || !factor.subscript.empty()) {
            names.push_back(factor.name());
            continue;
        }
        const EulerOrder& order = factor.transform.order;
        for (const int turn : order.intrinsic ? std::array{2, 1, 0} : std::array{0, 1, 2})
            names.push_back(std::string{'R', char('x' + order.axes[turn]), '('} + eulerSymbols[turn] + ")");
    }
    if (!rowVectors)
        std::ranges::reverse(names);
    constexpr std::size_t mostShown = 12;
    if (names.size() > mostShown) {
        names.erase(names.begin() + mostShown / 2, names.end() - mostShown / 2);
        names[mostShown / 2] = "…";
    }
    std::string text;
    for (const std::string& name : names)
        text += (text.empty() ? "" : "·") + name;
    return text.empty() ? "I" : text;
}

} // namespace pipelens
