// A model matrix as the product that a textbook would write: M = T·S·Rx·Ry.
#pragma once

#include "core/scene/euler_pose.h"
#include "core/scene/scene.h"

namespace pipelens {

struct Factor {
    Transform transform;
    std::string letter;    ///< T, S, Rx, Ry, Rz, R, E (Euler angles), or A (a typed matrix)
    std::string subscript; ///< tells factors with the same letter apart; otherwise empty

    [[nodiscard]] std::string name() const;
};

/// The axis, 0 to 2, if this is a rotation about +x, +y or +z.
std::optional<int> coordinateAxisOf(const Transform& transform);

/// One for each transform, in the same order. Those that are switched off get no subscript.
std::vector<Factor> factorsOf(const std::vector<Transform>& transforms);

/// The enabled factors in the order of writing. The first to act stands next to the vertex: on the right for
/// column vectors, on the left for row vectors. With none it is "I".
std::string productText(const std::vector<Factor>& factors, bool rowVectors);

std::string subscriptOf(std::size_t number);

} // namespace pipelens
