// The scenes for which the pipeline has no answer.
#include "core/base/limits.h"
#include "core/scene/scene.h"

#include <algorithm>

namespace pipelens {
namespace {

Problem faultAt(std::string key, Text cause) {
    return {std::move(cause), Text::verbatim(std::move(key))};
}

std::optional<Problem> validateCamera(const Camera& camera) {
    const Vec3 sight = camera.target - camera.eye;
    if (glm::length(sight) < 1e-12)
        return faultAt("camera.eye",
                       Text::tr("the eye is at the target, so the camera has no direction to look in"));
    if (glm::length(glm::cross(unitOrZero(sight), unitOrZero(camera.up))) < 1e-9)
        return faultAt("camera.up", Text::tr("up is along the line of sight, so the picture has no top"));
    if (camera.projection == Projection::None)
        return std::nullopt;
    if (camera.nearPlane >= camera.farPlane) {
        return faultAt(
            "camera.near",
            Text::tr("near (%1) must be less than far (%2)").arg(camera.nearPlane).arg(camera.farPlane));
    }
    if (camera.projection == Projection::Orthographic) {
        if (camera.height < 1e-12)
            return faultAt("camera.height",
                           Text::tr("height (%1) must be greater than 0").arg(camera.height));
    } else if (camera.nearPlane <= 0) {
        return faultAt("camera.near",
                       Text::tr("near (%1) must be greater than 0 under perspective").arg(camera.nearPlane));
    } else if (camera.fov < 1e-6 || camera.fov >= 180) {
        return faultAt("camera.fov", Text::tr("fov (%1) must be between 0° and 180°").arg(camera.fov));
    }
    return std::nullopt;
}

Text transformFault(const Transform& transform) {
    if (transform.kind == Transform::Kind::Rotate && glm::length(transform.vector) == 0)
        return Text::tr("the axis of a rotation must not be zero");
    if (transform.kind == Transform::Kind::Scale && glm::any(glm::equal(transform.vector, Vec3(0))))
        return Text::tr("a zero scale flattens the mesh, so its normals are lost");
    if (transform.kind == Transform::Kind::Matrix &&
        (glm::determinant(transform.matrix) == 0 || glm::determinant(Mat3(transform.matrix)) == 0))
        return Text::tr("the matrix has no inverse: it flattens the mesh, as a zero scale does");
    return {};
}

std::optional<Problem> validateObject(const Scene& scene, std::size_t index) {
    const Object& object = scene.objects[index];
    const std::string key = "objects[" + std::to_string(index) + "]";
    for (std::size_t step = 0; step < object.transforms.size(); ++step) {
        const Text fault = object.transforms[step].enabled ? transformFault(object.transforms[step]) : Text();
        if (!fault.empty())
            return faultAt(key + ".transforms[" + std::to_string(step) + "]", fault);
    }
    if (object.parent.empty())
        return std::nullopt;
    const auto namesakes = std::ranges::count(scene.objects, object.parent, &Object::name);
    if (namesakes == 0)
        return faultAt(key + ".parent", Text::tr("no object is named “%1”").arg(object.parent));
    if (namesakes > 1)
        return faultAt(key + ".parent", Text::tr("several objects are named “%1”").arg(object.parent));
    return std::nullopt;
}

std::optional<Problem> validateAncestry(const Scene& scene) {
    std::vector<std::optional<std::size_t>> parents;
    std::vector<Mat4> own(scene.objects.size(), Mat4(1));
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        parents.push_back(scene.parentOf(index));
        for (const Transform& step : scene.objects[index].transforms)
            own[index] = step.enabled ? matrixOf(step) * own[index] : own[index];
    }
    for (std::size_t index = 0; index < parents.size(); ++index) {
        const std::string key = "objects[" + std::to_string(index) + "]";
        Mat4 model = own[index];
        std::size_t generations = 0;
        for (auto ancestor = parents[index]; ancestor; ancestor = parents[*ancestor]) {
            if (++generations > parents.size())
                return faultAt(key + ".parent", Text::tr("the parents form a loop"));
            model = own[*ancestor] * model;
        }
        // Areas and volumes multiply three coordinates, and all of it has to fit in a double.
        const Mesh& mesh = *scene.objects[index].mesh;
        const double reach = glm::length(model * point(mesh.bounds().centre())) +
                             mesh.bounds().radius() *
                                 glm::length(glm::abs(model[0]) + glm::abs(model[1]) + glm::abs(model[2]));
        if (!(reach < 1e30) || !isFinite(model) || !(std::abs(glm::determinant(Mat3(model))) > 1e-150))
            return faultAt(key + ".transforms",
                           Text::tr("the transforms make the mesh too large or too small to compute"));
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> validate(const Scene& scene) {
    if (scene.objects.empty())
        return faultAt("objects", Text::tr("a scene needs at least one object"));
    if (scene.objects.size() > std::size_t(limits::objects))
        return faultAt("objects", Text::tr("more than the limit of %1 objects").arg(limits::objects));
    if (scene.triangleCount() > std::size_t(limits::triangles))
        return faultAt("objects", Text::tr("more than the limit of 20 million triangles in a scene"));
    if (auto problem = validateCamera(scene.camera))
        return problem;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        if (auto problem = validateObject(scene, index))
            return problem;
    }
    return validateAncestry(scene);
}

} // namespace pipelens
