// The figures that a lesson's text quotes, such as {triangles} or {vertex.3.ndc.z:4}. They are worked out
// from the scene, so the text cannot drift away from the picture.
#pragma once

#include "core/scene/view_state.h"

namespace pipelens {

/// Unset for a name that means nothing in this scene. Without `decimals`, up to three are shown. What the
/// view hides for a question comes out as "?".
std::optional<Text> figure(std::string_view name, const Scene& scene, const ViewState& view,
                           std::optional<int> decimals = {});

/// A number for running text: three decimals or three significant digits, without trailing zeros.
std::string plainNumber(double value);

/// "(1, −0.5, 2)", of the first `count` coordinates.
std::string plainTuple(const Vec4& coordinates, int count, std::optional<int> decimals = {});

} // namespace pipelens
