#include "core/pipeline/clip_report.h"

#include "core/pipeline/clipping.h"

namespace pipelens {
namespace {

bool reachesInside(const Vec4& a, const Vec4& b, const Vec4& c) {
    const unsigned first = outcode(a), second = outcode(b), third = outcode(c);
    if ((first & second & third) != 0)
        return false;
    return (first | second | third) == 0 ||
           cutByVolume(std::vector{a, b, c}, [](const Vec4& clip) { return clip; }).size() >= 3;
}

void countMeshFaces(const Mesh& mesh, const Mat4& clipFromModel, Cull cull, FaceCounts& counts) {
    const MeshData& data = mesh.data();
    const std::vector<Index>& indices = *mesh.indices();
    for (std::size_t face = 0; face < data.faceCount(); ++face) {
        bool inside = false, drawn = false, crosses = false;
        for (std::size_t triangle = data.firstTriangle(face); triangle < data.firstTriangle(face + 1);
             ++triangle) {
            const auto corner = [&](std::size_t number) {
                return clipFromModel * point(data.positions[indices[3 * triangle + number]]);
            };
            const Vec4 a = corner(0), b = corner(1), c = corner(2);
            crosses |= (outcode(a) | outcode(b) | outcode(c)) != 0;
            if (!reachesInside(a, b, c))
                continue;
            const double facing = facingDeterminant(a, b, c);
            inside = true;
            drawn |= cull == Cull::None || (cull == Cull::Back ? facing > 0 : facing < 0);
        }
        ++(drawn ? counts.drawn : inside ? counts.culled : counts.outside);
        counts.cut += drawn && crosses ? 1 : 0;
    }
    counts.in += data.faceCount();
}

} // namespace

Text clipPlaneName(int plane) {
    const std::array names{Text::tr("Left"), Text::tr("Right"), Text::tr("Bottom"),
                           Text::tr("Top"),  Text::tr("Near"),  Text::tr("Far")};
    return names[plane];
}

std::array<ClipTest, clipPlaneCount> clipTests(const Vec4& clip, Api api) {
    std::array<ClipTest, clipPlaneCount> tests{{{"−w ≤ x", -clip.w, clip.x},
                                                {"x ≤ w", clip.x, clip.w},
                                                {"−w ≤ y", -clip.w, clip.y},
                                                {"y ≤ w", clip.y, clip.w},
                                                {"−w ≤ z", -clip.w, clip.z},
                                                {"z ≤ w", clip.z, clip.w}}};
    if (api != Api::OpenGl)
        tests[4] = {"0 ≤ z", 0, clip.z};
    if (api == Api::Vulkan) // y points down
        std::swap(tests[2], tests[3]);
    return tests;
}

// Clip coordinates are linear in model coordinates, so an edge is cut at the same fraction in both.
std::array<PlaneCut, clipPlaneCount> cutFace(const MeshData& mesh, std::size_t face,
                                             const Mat4& glClipFromModel) {
    const auto clipOf = [&](const Vec3& position) { return glClipFromModel * point(position); };
    // Negating a point's coordinates negates its distance from every plane.
    const auto otherSide = [&](const Vec3& position) { return -clipOf(position); };
    std::vector<Vec3> polygon;
    for (const Index vertex : mesh.face(face))
        polygon.push_back(mesh.positions[vertex]);

    std::array<PlaneCut, clipPlaneCount> cuts;
    for (int plane = 0; plane < clipPlaneCount; ++plane) {
        PlaneCut& cut = cuts[plane];
        cut.kept = cutByPlane(polygon, plane, clipOf);
        if (cut.kept != polygon)
            cut.lost = cutByPlane(polygon, plane, otherSide);
        // The corners that were kept come in their old order, so whatever interrupts them is new.
        std::erase_if(polygon, [&](const Vec3& corner) { return planeDistance(clipOf(corner), plane) < 0; });
        std::size_t old = 0;
        for (const Vec3& corner : cut.kept) {
            if (old < polygon.size() && corner == polygon[old])
                ++old;
            else
                cut.added.push_back(corner);
        }
        polygon = cut.kept;
    }
    return cuts;
}

FaceCounts countFaces(const Scene& scene) {
    const Chain chain = makeChain(scene);
    FaceCounts counts;
    for (std::size_t object = 0; object < scene.objects.size(); ++object)
        countMeshFaces(*scene.objects[object].mesh, chain.glClipFromModel(object), scene.cull, counts);
    return counts;
}

} // namespace pipelens
