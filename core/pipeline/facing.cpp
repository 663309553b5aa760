#include "core/pipeline/facing.h"

#include "core/base/parallel.h"

#include <mutex>

namespace pipelens {
namespace {

constexpr double roundingNoise = 1e-12;

double zeroIfNoise(double value, double squaredScale) {
    return value * value <= roundingNoise * roundingNoise * squaredScale ? 0 : value;
}

double squaredLength(const Vec3& v) {
    return glm::dot(v, v);
}

// A triangle's clip coordinates are C·p for its three corners p, so det[x y w] is a product of two
// determinants (Cauchy and Binet): one of C's rows x, y and w, the same for every face, and one of the
// corners. The first gives E, the centre of projection in model space, and then
//     det[x y w] = N · (E.xyz − E.w·p0),   N = (p1 − p0) × (p2 − p0).
// Summed over a fan, N becomes Newell's normal.
Vec4 projectionCentreOf(const Mat4& clipFromModel) {
    const auto column = [&](int index) {
        return Vec3(clipFromModel[index].x, clipFromModel[index].y, clipFromModel[index].w);
    };
    const auto minor = [&](int a, int b, int c) {
        return glm::determinant(Mat3(column(a), column(b), column(c)));
    };
    return {minor(1, 2, 3), -minor(0, 2, 3), minor(0, 1, 3), -minor(0, 1, 2)};
}

} // namespace

const char* facingKey(Facing facing) {
    constexpr std::array keys{"front", "back", "edge-on", "degenerate"};
    return keys[std::size_t(facing)];
}

Text facingTitle(Facing facing) {
    const std::array titles{Text::tr("front"), Text::tr("back"), Text::tr("edge-on"), Text::tr("degenerate")};
    return titles[std::size_t(facing)];
}

FaceJudge::FaceJudge(const Scene& scene, const Chain& chain, std::size_t object)
    : mesh_(scene.objects[object].mesh), normalMatrix_(chain.steps.normalMatrix(chain.viewFromModel(object))),
      // The z of (A·u) × (A·v) is (A's row x × A's row y) · (u × v).
      zzRow_(glm::cross(Vec3(rowOf(chain.viewFromModel(object), 0)),
                        Vec3(rowOf(chain.viewFromModel(object), 1)))),
      projectionCentre_(projectionCentreOf(chain.glClipFromModel(object))) {}

Verdict FaceJudge::operator()(std::size_t face) const {
    const MeshData& mesh = mesh_->data();
    const auto corners = mesh.face(face);
    const Vec3& first = mesh.positions[corners[0]];
    const Vec3 firstEdge = mesh.positions[corners[1]] - first;
    const Vec3 secondEdge = mesh.positions[corners[2]] - first;
    const Vec3 firstCross = glm::cross(firstEdge, secondEdge);
    const Vec3 normal = corners.size() == 3 ? firstCross : newellNormal(mesh, face);
    const double squaredEdge = std::max(squaredLength(firstEdge), squaredLength(secondEdge));

    Verdict verdict;
    verdict.zz = zeroIfNoise(glm::dot(zzRow_, firstCross), squaredLength(zzRow_) * squaredLength(firstCross));
    if (squaredLength(normal) <= roundingNoise * roundingNoise * squaredEdge * squaredEdge)
        return verdict;
    const Vec3 viewNormal = normalMatrix_ * normal;
    const double length = glm::length(viewNormal);
    verdict.nz = length > 0 ? zeroIfNoise(viewNormal.z / length, 1) : 0;
    const Vec3 towardsEye = Vec3(projectionCentre_) - projectionCentre_.w * first;
    const double determinant =
        zeroIfNoise(glm::dot(normal, towardsEye), squaredLength(normal) * squaredLength(towardsEye));
    verdict.facing = determinant > 0 ? Facing::Front : determinant < 0 ? Facing::Back : Facing::EdgeOn;
    return verdict;
}

FacingCounts FaceJudge::counts() const {
    FacingCounts total;
    std::mutex mutex;
    parallelFor(mesh_->faceCount(), 1 << 15, [&](std::size_t begin, std::size_t end) {
        std::array<std::size_t, 4> byFacing{};
        FacingCounts part;
        for (std::size_t face = begin; face < end; ++face) {
            const Verdict verdict = (*this)(face);
            ++byFacing[std::size_t(verdict.facing)];
            part.nzFront += verdict.nz > 0.0;
            part.nzWrong += verdict.nzWrong();
            part.zzWrong += verdict.zzWrong();
        }
        const std::scoped_lock lock(mutex);
        total = {total.front + byFacing[0],      total.back + byFacing[1],     total.edgeOn + byFacing[2],
                 total.degenerate + byFacing[3], total.nzFront + part.nzFront, total.nzWrong + part.nzWrong,
                 total.zzWrong + part.zzWrong};
    });
    return total;
}

} // namespace pipelens
