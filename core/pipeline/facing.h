// Which way a face points: two short cuts, and what OpenGL does.
//
//   nz      z of the unit normal, carried to view space by the inverse transpose of V·M
//   zz      z of (p1 − p0) × (p2 − p0) in view space
//   facing  the sign of det[x y w] in clip space, summed over the face's fan
//
// nz is right only under a parallel projection without a mirror; zz only under a parallel projection.
#pragma once

#include "core/pipeline/chain.h"

namespace pipelens {

enum class Facing { Front, Back, EdgeOn, Degenerate };

/// As `trace` spells it.
const char* facingKey(Facing facing);
Text facingTitle(Facing facing);

/// Rounding noise is taken as 0, so that an edge-on face reads exactly 0.
struct Verdict {
    std::optional<double> nz; ///< unset for a face of no area
    double zz = 0;
    Facing facing = Facing::Degenerate;

    [[nodiscard]] bool nzWrong() const { return nz && contradicts(*nz); }
    [[nodiscard]] bool zzWrong() const { return nz && contradicts(zz); }

private:
    [[nodiscard]] bool contradicts(double shortCut) const {
        return (shortCut > 0) != (facing == Facing::Front);
    }
};

struct FacingCounts {
    std::size_t front = 0, back = 0, edgeOn = 0, degenerate = 0;
    std::size_t nzFront = 0; ///< faces that nz calls front
    std::size_t nzWrong = 0, zzWrong = 0;
};

/// Judges one object's faces. It keeps the mesh alive and may be copied to another thread.
class FaceJudge {
public:
    FaceJudge(const Scene& scene, const Chain& chain, std::size_t object);

    [[nodiscard]] Verdict operator()(std::size_t face) const;
    /// Looks at every face, on all cores.
    [[nodiscard]] FacingCounts counts() const;

private:
    MeshPtr mesh_;
    Mat3 normalMatrix_;
    Vec3 zzRow_;
    Vec4 projectionCentre_;
};

} // namespace pipelens
