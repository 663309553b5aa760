#include "core/teach/empty_picture.h"

#include "core/math/transforms.h"
#include "core/pipeline/clipping.h"
#include "core/pipeline/facing.h"

#include <numeric>

namespace pipelens {
namespace {

constexpr unsigned outsideNear = 1U << 4;
constexpr unsigned outsideFar = 1U << 5;

bool flattensToALine(const Mat4& model) {
    return normalMatrix(model) == Mat3(0);
}

Bounds boundsThrough(const Mat4& matrix, const Bounds& bounds, Bounds into = {}) {
    for (int corner = 0; corner < 8 && !bounds.empty(); ++corner)
        into.add(Vec3(matrix * point(bounds.corner(corner))));
    return into;
}

Bounds viewBounds(const Scene& scene, const Chain& chain) {
    Bounds all;
    for (std::size_t object = 0; object < scene.objects.size(); ++object)
        all = boundsThrough(chain.viewFromModel(object), scene.objects[object].mesh->bounds(), all);
    return all;
}

/// What a set of points in clip space has in common.
struct ClipExtent {
    unsigned outsideAll = ~0U;
    bool allBehind = true;
    bool allInFront = true;
    Bounds ndc;

    void add(const Vec4& clip) {
        outsideAll &= outcode(clip);
        allBehind &= clip.w <= 0;
        allInFront &= clip.w > 0;
        ndc.add(Vec3(clip) / clip.w);
    }

    [[nodiscard]] std::optional<Emptiness> verdict() const {
        if (allBehind)
            return Emptiness::Behind;
        if ((outsideAll & outsideNear) != 0)
            return Emptiness::BeforeNear;
        if ((outsideAll & outsideFar) != 0)
            return Emptiness::BeyondFar;
        return outsideAll != 0 ? std::optional(Emptiness::Aside) : std::nullopt;
    }
};

/// Visits 0 … count − 1 in long strides, so that a hit anywhere comes early.
template <class Test>
bool anyScattered(std::size_t count, Test test) {
    constexpr std::size_t stride = 1021;
    for (std::size_t start = 0; start < std::min(stride, count); ++start) {
        for (std::size_t at = start; at < count; at += stride) {
            if (test(at))
                return true;
        }
    }
    return false;
}

std::optional<Emptiness> whyTrianglesAreMissing(const Scene& scene, const Chain& chain, std::size_t object) {
    const Mesh& mesh = *scene.objects[object].mesh;
    const Mat4 clipFromModel = chain.glClipFromModel(object);
    const FaceJudge judge(scene, chain, object);
    const std::vector<Index>& indices = *mesh.indices();
    const bool filled = scene.draw.primitive == Primitive::Triangles;
    const Cull cull = scene.cullOfSolid(scene.objects[object]);
    ClipExtent extent;
    bool culled = false;
    bool edgeOn = false;
    const auto clipOf = [&](std::size_t vertex) {
        return clipFromModel * point(mesh.data().positions[vertex]);
    };
    const auto vertexShows = [&](std::size_t vertex) {
        extent.add(clipOf(vertex));
        return outcode(clipOf(vertex)) == 0;
    };
    const auto triangleShows = [&](std::size_t triangle) {
        const std::array corners{clipOf(indices[3 * triangle]), clipOf(indices[3 * triangle + 1]),
                                 clipOf(indices[3 * triangle + 2])};
        extent.add(corners[0]), extent.add(corners[1]), extent.add(corners[2]);
        const std::array codes{outcode(corners[0]), outcode(corners[1]), outcode(corners[2])};
        if ((codes[0] & codes[1] & codes[2]) != 0)
            return false;
        if (std::ranges::min(codes) != 0 &&
            cutByVolume(std::vector(corners.begin(), corners.end()), std::identity()).size() < 3)
            return false;
        double area = facingDeterminant(corners[0], corners[1], corners[2]);
        // Rounding leaves an edge-on face a little area.
        if (std::abs(area) < 1e-9 && judge(mesh.faceOfTriangle(triangle)).facing == Facing::EdgeOn)
            area = 0;
        const bool dropped = cull == (area > 0 ? Cull::Front : Cull::Back);
        edgeOn |= area == 0;
        culled |= area != 0 && dropped;
        return !filled || (area != 0 && !dropped);
    };
    if (indices.empty() ? anyScattered(mesh.vertexCount(), vertexShows)
                        : anyScattered(mesh.triangleCount(), triangleShows))
        return std::nullopt;
    if (edgeOn && scene.show.edgeVectors) // which show just that
        return std::nullopt;
    if (culled || edgeOn)
        return culled ? Emptiness::Culled : Emptiness::EdgeOn;
    return extent.verdict().value_or(Emptiness::Aside);
}

std::optional<Emptiness> whyObjectIsMissing(const Scene& scene, const Chain& chain, std::size_t object) {
    const Mesh& mesh = *scene.objects[object].mesh;
    const bool filled = mesh.faceCount() > 0 && scene.draw.primitive == Primitive::Triangles;
    if (filled && flattensToALine(chain.models[object]))
        return Emptiness::ZeroScale;
    const Mat4 clipFromModel = chain.glClipFromModel(object);
    const bool lookingDownZ = scene.camera.projection != Projection::None;
    if (lookingDownZ && boundsThrough(chain.viewFromModel(object), mesh.bounds()).min.z > 0 &&
        scene.camera.nearPlane >= 0)
        return Emptiness::Behind;
    ClipExtent box;
    for (int corner = 0; corner < 8; ++corner)
        box.add(clipFromModel * point(mesh.bounds().corner(corner)));
    if (const auto why = box.verdict())
        return why;
    const Vec2 pixels = Vec2(box.ndc.max - box.ndc.min) * Vec2(scene.viewport) / 2.0;
    if (filled && box.allInFront && std::max(pixels.x, pixels.y) < 1)
        return Emptiness::TooSmall;

    const auto why = whyTrianglesAreMissing(scene, chain, object);
    const Vec3 eye(glm::inverse(chain.viewFromModel(object))[3]);
    const bool inside = lookingDownZ && glm::all(glm::lessThan(mesh.bounds().min, eye)) &&
                        glm::all(glm::lessThan(eye, mesh.bounds().max));
    return why && inside ? Emptiness::Inside : why;
}

/// Two significant digits, so that the new camera is easy to read.
double tidyDistance(double distance) {
    const double step = std::pow(10.0, std::floor(std::log10(distance)) - 1);
    return std::round(distance / step) * step;
}

/// Keeps the direction of view, and stands back until everything fits.
void frameEverything(Scene& scene) {
    Camera& camera = scene.camera;
    camera.useView = true;
    const Chain chain = makeChain(scene);
    const Bounds bounds = viewBounds(scene, chain);
    const double radius = bounds.radius() > 0 ? bounds.radius() : 1;
    const double narrower = std::min(1.0, scene.aspect());
    if (camera.projection == Projection::None)
        camera.projection = Projection::Orthographic;
    const double halfAngle = std::atan(std::tan(glm::radians(camera.fov / 2)) * narrower);
    const double distance = tidyDistance(1.1 * radius / std::sin(halfAngle));
    const Mat4 worldFromView = glm::inverse(chain.view);
    camera.target = Vec3(worldFromView * point(bounds.centre()));
    camera.eye = camera.target + Vec3(worldFromView[2]) * distance;
    camera.height = tidyDistance(2.2 * radius / narrower);
    camera.nearPlane = tidyDistance(std::max(distance - radius, radius / 50) / 2);
    camera.farPlane = tidyDistance(1.1 * distance + 2 * radius);
}

void restoreScales(Scene& scene) {
    for (Object& object : scene.objects) {
        for (Transform& step : object.transforms) {
            if (step.kind == Transform::Kind::Scale)
                step.vector += Vec3(glm::equal(step.vector, Vec3(0)));
            else if (flattensToALine(matrixOf(step)))
                step.enabled = false;
        }
    }
}

void applyRemedy(Scene& scene, Emptiness why) {
    Camera& camera = scene.camera;
    const Bounds seen = viewBounds(scene, makeChain(scene));
    const bool hasPlanes = camera.projection != Projection::None;
    if (why == Emptiness::NothingSent) {
        scene.draw.progress = 1;
    } else if (why == Emptiness::ZeroScale) {
        restoreScales(scene);
    } else if (why == Emptiness::Culled) {
        scene.cull = Cull::None;
    } else if (why == Emptiness::BeyondFar && hasPlanes) {
        camera.farPlane = tidyDistance(-1.2 * seen.min.z);
    } else if (why == Emptiness::BeforeNear && hasPlanes && seen.min.z < 0) {
        camera.nearPlane = tidyDistance(std::max(-seen.max.z / 2, -seen.min.z / 100));
    } else {
        if (why == Emptiness::EdgeOn)
            camera.eye = camera.target + Mat3(rotation(40, {1, 1, 0.5})) * (camera.eye - camera.target);
        frameEverything(scene);
    }
}

} // namespace

std::optional<Emptiness> whyEmpty(const Scene& scene, const Chain& chain) {
    if (!scene.shaders.vertex.empty()) // it may put the vertices anywhere
        return std::nullopt;
    if (scene.draw.progress == 0)
        return Emptiness::NothingSent;
    std::optional<Emptiness> first;
    for (std::size_t object = 0; object < scene.objects.size(); ++object) {
        if (scene.objects[object].mesh->bounds().empty())
            continue;
        const auto why = whyObjectIsMissing(scene, chain, object);
        if (!why)
            return std::nullopt;
        first = first.value_or(*why);
    }
    return first;
}

Text emptinessText(Emptiness why) {
    const std::array causes{Text::tr("Nothing is drawn: no triangle has been sent yet."),
                            Text::tr("Nothing is drawn: the scale is zero."),
                            Text::tr("Nothing is drawn: the object is behind the camera."),
                            Text::tr("Nothing is drawn: the object is closer than the near plane."),
                            Text::tr("Nothing is drawn: the object is beyond the far plane."),
                            Text::tr("Nothing is drawn: the object is off to the side."),
                            Text::tr("Nothing is drawn: the camera is inside the object."),
                            Text::tr("Nothing is drawn: every face in view is culled."),
                            Text::tr("Nothing is drawn: every face in view is edge-on."),
                            Text::tr("Nothing is drawn: the object is smaller than a pixel.")};
    return causes[std::size_t(why)];
}

Text remedyTitle(Emptiness why) {
    switch (why) {
    case Emptiness::NothingSent: return Text::tr("Draw every triangle");
    case Emptiness::ZeroScale: return Text::tr("Restore the scale");
    case Emptiness::Culled: return Text::tr("Turn culling off");
    case Emptiness::BeforeNear:
    case Emptiness::BeyondFar: return Text::tr("Fit near and far");
    default: return Text::tr("Aim the camera at it");
    }
}

void mend(Scene& scene) {
    // One cause can hide another: what was beyond far may also be off to the side.
    for (int round = 0; round < 5; ++round) {
        const auto why = whyEmpty(scene, makeChain(scene));
        if (!why)
            return;
        applyRemedy(scene, *why);
    }
}

} // namespace pipelens
