#include "core/pipeline/submit.h"

#include "core/math/transforms.h"
#include "core/pipeline/coloring.h"

#include <algorithm>

namespace pipelens {
namespace {

/// Glass only looks better for being sorted, which is not worth a slow frame.
constexpr std::size_t largestSortedGlass = 100'000;

/// How many of an object's triangles `draw.progress` has reached.
std::size_t trianglesReached(const Shot& shot, const Shot::Placed& placed) {
    const auto countOf = [&](const Shot::Placed& any) {
        return shot.scene->objects[any.object].mesh->triangleCount();
    };
    if (shot.scene->draw.progress >= 1)
        return countOf(placed);
    double total = 0;
    double before = 0;
    for (const Shot::Placed& other : shot.objects) {
        total += double(countOf(other));
        before += other.object < placed.object ? double(countOf(other)) : 0;
    }
    return std::size_t(
        std::clamp(std::round(total * shot.scene->draw.progress) - before, 0.0, double(countOf(placed))));
}

Buffer<Index> wrappedTo16Bits(const Buffer<Index>& indices) {
    std::vector<Index> wrapped = *indices;
    for (Index& index : wrapped)
        index &= 0xFFFF;
    return makeBuffer(std::move(wrapped));
}

/// The second clip volume, from the mesh's own coordinates.
std::optional<Mat4> cutOf(const Shot& shot, const Shot::Placed& placed) {
    if (shot.cutByFrustum)
        return shot.chain.glClipFromModel(placed.object);
    if (!shot.scene->show.hideFarHalf)
        return std::nullopt;
    // A box that stands on the plane through the object's origin, facing the camera.
    const Mat4 viewFromModel = shot.chain.viewFromModel(placed.object);
    const Ball ball = ballAround(*shot.scene->objects[placed.object].mesh, viewFromModel);
    return translation({0, 0, -0.99999}) * scaling(Vec3(0.25 / ball.radius)) * translation(-ball.centre) *
           viewFromModel;
}

/// Larger is farther. Unlike z / w it keeps its order behind the eye.
double farness(const Mat4& clipFromModel, const Vec3& position) {
    const Vec4 clip = clipFromModel * point(position);
    return clip.w > 0 ? clip.z / clip.w : -1e300;
}

void sortFarToNear(DrawCall& call) {
    const Index* indices = call.indices->data() + call.first;
    const std::vector<Vec3f>& positions = *call.positions;
    std::vector<std::pair<double, Index>> order(call.count / 3);
    for (Index triangle = 0; triangle < order.size(); ++triangle) {
        const Index* corners = indices + 3 * triangle;
        const Vec3 centre = (positions[corners[0]] + positions[corners[1]] + positions[corners[2]]) / 3.0F;
        order[triangle] = {-farness(call.clipFromModel, centre), triangle};
    }
    std::ranges::sort(order);
    std::vector<Index> sorted;
    sorted.reserve(call.count);
    for (const auto& entry : order)
        sorted.insert(sorted.end(), indices + 3 * entry.second, indices + 3 * entry.second + 3);
    call.indices = makeBuffer(std::move(sorted));
    call.first = 0;
}

DrawCall callFor(const Shot& shot, const Shot::Placed& placed, Size pixels) {
    const Scene& scene = *shot.scene;
    const Object& object = scene.objects[placed.object];
    const Mesh& mesh = *object.mesh;
    DrawCall call = coloredBuffers(shot, placed.object);
    call.count = 3 * trianglesReached(shot, placed);
    call.primitive = scene.draw.primitive;
    if (mesh.faceCount() == 0) {
        call.indices = nullptr;
        call.count = mesh.vertexCount();
        call.primitive = Primitive::Points;
    } else if (indicesOverflow(scene, mesh)) {
        call.indices = wrappedTo16Bits(call.indices);
    }
    call.pointSize =
        std::max(1.0F, std::round(float(pixels.y) / (mesh.vertexCount() > 5000 ? 300.0F : 75.0F)));

    const Mat4 modelFromBuffer = translation(mesh.origin());
    call.clipFromModel = placed.pictureFromModel * modelFromBuffer;
    call.viewFromModel = placed.litFromModel * modelFromBuffer;
    // Half-way through a mirror the mesh is flat and has no inverse. Only the normals' directions matter.
    const Mat3 normals = shot.chain.steps.normalMatrix(placed.litFromModel);
    const double size = glm::length(normals[0]) + glm::length(normals[1]) + glm::length(normals[2]);
    call.normalMatrix = std::isnormal(size) ? normals * (3 / size) : Mat3(1);
    if (const auto cut = cutOf(shot, placed))
        call.cutBy = *cut * modelFromBuffer;

    call.lighting = call.primitive == Primitive::Triangles ? object.lighting : Lighting::None;
    call.texture = object.image;
    call.filter = scene.draw.filter;
    call.flipV = object.flipV;
    call.interpolation = scene.draw.interpolation;
    // The inside shows through the hole that clipping leaves.
    call.cull = shot.cutByFrustum && scene.draw.depthTest ? Cull::None : scene.cullOfSolid(object);
    call.depthTest = scene.draw.depthTest;
    return call;
}

/// One call for each run of faces with the same texture.
std::vector<DrawCall> splitByTexture(const DrawCall& whole, const Object& object) {
    if (!usesOwnTextures(object))
        return {whole};
    const MeshData& data = object.mesh->data();
    std::vector<DrawCall> calls;
    for (std::size_t face = 0; face < data.faceCount() && 3 * data.firstTriangle(face) < whole.count;) {
        DrawCall& call = calls.emplace_back(whole);
        const Index texture = data.faceTextures[face];
        call.first = 3 * data.firstTriangle(face);
        while (face < data.faceCount() && data.faceTextures[face] == texture)
            ++face;
        call.count = std::min(3 * data.firstTriangle(face), whole.count) - call.first;
        call.texture = texture == noIndex ? nullptr : data.textures[texture];
    }
    return calls;
}

} // namespace

RenderPass solidPass(const Shot& shot, Size pixels) {
    const Scene& scene = *shot.scene;
    // Glass goes last, since it is blended over what is there.
    std::vector<Shot::Placed> inOrder = shot.objects;
    std::ranges::stable_sort(inOrder, {}, [&](const Shot::Placed& placed) {
        const Object& object = scene.objects[placed.object];
        const bool glass = object.opacity < 1;
        return std::pair(glass, glass || scene.draw.depthSort
                                    ? -farness(placed.pictureFromModel, object.mesh->bounds().centre())
                                    : 0);
    });

    RenderPass pass{
        pixels, {}, shot.throughCamera ? scene.draw.depthFormat : DepthFormat::Fixed24, scene.shaders};
    for (const Shot::Placed& placed : inOrder) {
        const Object& object = scene.objects[placed.object];
        const bool sorted = scene.draw.depthSort ||
                            (object.opacity < 1 && object.mesh->triangleCount() <= largestSortedGlass);
        for (DrawCall& call : splitByTexture(callFor(shot, placed, pixels), object)) {
            if (sorted && call.primitive == Primitive::Triangles)
                sortFarToNear(call);
            pass.calls.push_back(std::move(call));
        }
    }
    return pass;
}

RenderPass barePass(const ScenePtr& scene, Size pixels) {
    RenderPass pass = solidPass(cameraShot(scene, {}, pixels), pixels);
    for (DrawCall& call : pass.calls)
        call.lighting = Lighting::None;
    return pass;
}

Wires wiresOf(const Shot& shot, const Shot::Placed& placed) {
    const Scene& scene = *shot.scene;
    const MeshPtr& mesh = scene.objects[placed.object].mesh;
    Wires wires{{mesh, placed.pictureFromModel, cutOf(shot, placed), shot.size, scene.cull}};
    const bool overflow = indicesOverflow(scene, *mesh);
    if (mesh->faceCount() > 0 &&
        (overflow || scene.draw.progress < 1 || scene.draw.primitive != Primitive::Triangles)) {
        wires.indices = overflow ? wrappedTo16Bits(mesh->indices()) : mesh->indices();
        wires.job.indices = std::span(*wires.indices).first(3 * trianglesReached(shot, placed));
        wires.job.primitive = scene.draw.primitive;
    }
    return wires;
}

void warmUp(const ScenePtr& scene) {
    (void)solidPass(cameraShot(scene, {}, scene->viewport), scene->viewport);
    for (const Object& object : scene->objects)
        (void)object.mesh->edges();
}

} // namespace pipelens
