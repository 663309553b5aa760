#include "core/scene/object.h"

#include "core/base/limits.h"

#include <algorithm>

namespace pipelens {
namespace {

MeshPtr withFlippedFaces(const MeshPtr& mesh, const std::vector<Index>& faces) {
    if (faces.empty())
        return mesh;
    MeshData data = mesh->data();
    for (const Index face : faces) {
        const auto reverseAfterFirst = [&](auto& byCorner) {
            std::reverse(byCorner.begin() + data.faceStarts[face] + 1,
                         byCorner.begin() + data.faceStarts[face + 1]);
        };
        reverseAfterFirst(data.corners);
        if (!data.cornerUvs.empty())
            reverseAfterFirst(data.cornerUvs);
    }
    return makeMesh(std::move(data));
}

} // namespace

void setMesh(Object& object, MeshSource source, MeshPtr mesh) {
    std::erase_if(object.flippedFaces, [&](Index face) { return face >= mesh->faceCount(); });
    object.source = std::move(source);
    object.mesh = withFlippedFaces(mesh, object.flippedFaces);
    object.sourceMesh = std::move(mesh);
}

void setShape(Object& object, const Shape& shape) {
    const bool tooLarge = triangleCount(shape) > std::size_t(limits::triangles);
    setMesh(object, shape, makeMesh(tooLarge ? MeshData() : makeShape(shape)));
}

void flipFace(Object& object, Index face) {
    if (std::erase(object.flippedFaces, face) == 0)
        object.flippedFaces.insert(std::ranges::lower_bound(object.flippedFaces, face), face);
    setMesh(object, object.source, object.sourceMesh);
}

const Transform* poseTransform(const Object& object, Transform::Kind kind) {
    for (auto step = object.transforms.rbegin(); step != object.transforms.rend(); ++step) {
        if (step->enabled && step->kind == kind)
            return &*step;
        // A translation that is turned or scaled afterwards is not the object's position.
        if (step->enabled && kind == Transform::Kind::Translate)
            break;
    }
    return nullptr;
}

Transform& editPose(Object& object, Transform::Kind kind) {
    auto& steps = object.transforms;
    if (const Transform* existing = poseTransform(object, kind))
        return steps[existing - steps.data()];
    const Transform* next =
        kind == Transform::Kind::Scale ? poseTransform(object, Transform::Kind::Euler) : nullptr;
    if (next == nullptr)
        next = poseTransform(object, Transform::Kind::Translate);
    const auto place = next != nullptr ? steps.begin() + (next - steps.data()) : steps.end();
    return *steps.insert(place, {kind, Vec3(kind == Transform::Kind::Scale ? 1 : 0)});
}

} // namespace pipelens
