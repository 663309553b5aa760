// Perspective stores depth = f·(d − n) / (d·(f − n)) for a distance d: a line in 1/d, so half of all values
// are spent before 2n. One step of the buffer therefore spans about
//     gap = step · d² / n.
// Fixed-point steps are all alike. A float's are finest near 0, which is wasted at the near plane; reversing
// z puts them where 1/d needs them.
#include "core/teach/depth_precision.h"

namespace pipelens {
namespace {

constexpr std::size_t mostTrianglesProbed = 50'000;

/// What is linear in stored depth.
double depthCoordinate(const Camera& camera, double value) {
    return camera.projection == Projection::Perspective ? 1 / value : value;
}

double depthStep(DepthFormat format, double stored) {
    if (format == DepthFormat::Fixed16)
        return 1.0 / 0xFFFF;
    if (format == DepthFormat::Fixed24)
        return 1.0 / 0xFFFFFF;
    const auto value = float(stored);
    return format == DepthFormat::Float ? std::nextafter(value, 2.0F) - value
                                        : value - std::nextafter(value, -1.0F);
}

/// The t at which from + t·along meets a triangle.
std::optional<double> meetTriangle(const Vec3& from, const Vec3& along, const std::array<Vec3, 3>& corners) {
    const Mat3 system(corners[1] - corners[0], corners[2] - corners[0], -along);
    const Vec3 solution = glm::inverse(system) * (from - corners[0]);
    constexpr double slack = 1e-9;
    if (solution.x >= -slack && solution.y >= -slack && solution.x + solution.y <= 1 + slack &&
        std::isfinite(solution.z))
        return solution.z;
    return std::nullopt;
}

} // namespace

double storedDepth(const Camera& camera, DepthFormat format, double distance) {
    const double first = depthCoordinate(camera, camera.nearPlane);
    const double last = depthCoordinate(camera, camera.farPlane);
    const double here = depthCoordinate(camera, distance);
    return (format == DepthFormat::ReversedFloat ? last - here : here - first) / (last - first);
}

double smallestGap(const Camera& camera, DepthFormat format, double distance) {
    const double span = depthCoordinate(camera, camera.farPlane) - depthCoordinate(camera, camera.nearPlane);
    const double change = std::abs(span) * depthStep(format, storedDepth(camera, format, distance));
    const double toFarPlane = camera.farPlane - distance;
    if (camera.projection != Projection::Perspective)
        return std::min(change, toFarPlane);
    // 1/d − 1/(d + gap) = change
    const double share = change * distance;
    return share < 1 ? std::min(distance * share / (1 - share), toFarPlane) : toFarPlane;
}

DepthProbe probeDepth(const Scene& scene, const Chain& chain, const Selection& selection) {
    const Mesh& selected = *scene.objects[selection.object].mesh;
    const auto inView = [](const Mat4& matrix, const Vec3& position) {
        return Vec3(matrix * point(position));
    };
    const Vec3 place =
        inView(chain.viewFromModel(selection.object),
               selection.vertex ? selected.data().positions[*selection.vertex] : selected.bounds().centre());
    DepthProbe probe{-place.z};
    // One unit of t is one unit of distance.
    const Vec3 sight = scene.camera.projection == Projection::Perspective ? place / -place.z : Vec3(0, 0, -1);
    std::size_t searched = 0;
    const auto gapTo = [&](std::size_t object) {
        std::optional<double> gap;
        const Mesh& mesh = *scene.objects[object].mesh;
        if (searched + mesh.triangleCount() > mostTrianglesProbed)
            return gap;
        searched += mesh.triangleCount();
        const Mat4 matrix = chain.viewFromModel(object);
        const std::vector<Index>& indices = *mesh.indices();
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            const auto corner = [&](int k) {
                return inView(matrix, mesh.data().positions[indices[first + k]]);
            };
            if (const auto t = meetTriangle(place, sight, {corner(0), corner(1), corner(2)}))
                gap = std::min(std::abs(*t), gap.value_or(std::abs(*t)));
        }
        return gap;
    };
    // The centre of a solid is on no surface, and has nothing to fight with.
    if (!selection.vertex && gapTo(selection.object).value_or(1) > 1e-9 * std::abs(probe.distance))
        return probe;
    for (std::size_t object = 0; object < scene.objects.size(); ++object) {
        if (const auto gap = object != selection.object ? gapTo(object) : std::nullopt)
            probe.gapToNeighbour = std::min(*gap, probe.gapToNeighbour.value_or(*gap));
    }
    return probe;
}

Scene closePlanesScene() {
    Scene scene;
    scene.camera.eye = {0, 0, 10};
    scene.draw.depthFormat = DepthFormat::Fixed16;
    const auto addPlane = [&](const char* name, const Vec3& color, double size, double z) {
        Object& plane = scene.objects.emplace_back();
        plane.name = name;
        setShape(plane, {ShapeKind::Plane});
        plane.coloring = Coloring::Flat;
        plane.color = color;
        plane.lighting = Lighting::None;
        plane.transforms = {Transform::scale(Vec3(size)), Transform::rotate(2, {1, 0.5, 0}),
                            Transform::translate({0, 0, z})};
    };
    // The one behind is drawn last, so it wins wherever the two depths round to the same value.
    addPlane("front", {0.1, 0.35, 0.85}, 2.4, 0);
    addPlane("behind", {1, 0.7, 0.15}, 3, -0.006);
    return scene;
}

} // namespace pipelens
