// What clipping does to one vertex, to one face, and to a whole scene.
#pragma once

#include "core/pipeline/chain.h"
#include "core/pipeline/clip_planes.h"

namespace pipelens {

Text clipPlaneName(int plane);

/// A point is on a plane's inner side when lesser ≤ greater.
struct ClipTest {
    const char* rule; ///< "−w ≤ x"
    double lesser, greater;

    [[nodiscard]] bool passed() const { return lesser <= greater; }
};

/// For clip coordinates in that API, in the order of the planes.
std::array<ClipTest, clipPlaneCount> clipTests(const Vec4& clip, Api api);

/// What one plane makes of what the planes before it left. Points are in model space.
struct PlaneCut {
    std::vector<Vec3> kept;
    std::vector<Vec3> lost;
    std::vector<Vec3> added; ///< the new vertices, which both share
};

std::array<PlaneCut, clipPlaneCount> cutFace(const MeshData& mesh, std::size_t face,
                                             const Mat4& glClipFromModel);

/// Faces are clipped and then culled, so in = outside + culled + drawn.
struct FaceCounts {
    std::size_t in = 0;
    std::size_t outside = 0;
    std::size_t culled = 0;
    std::size_t drawn = 0;
    std::size_t cut = 0; ///< those of the drawn faces that lost a part

    bool operator==(const FaceCounts&) const = default;
};

/// Looks at every triangle of every object.
FaceCounts countFaces(const Scene& scene);

} // namespace pipelens
