#include "core/pipeline/coloring.h"

#include "core/base/parallel.h"
#include "core/pipeline/facing.h"

namespace pipelens {
namespace {

// Blue and orange stay apart for colour-blind eyes.
constexpr Vec3 towardsColor(0.13, 0.45, 0.85);
constexpr Vec3 awayColor(0.95, 0.5, 0.1);
constexpr Vec3 neutralColor(0.86, 0.86, 0.84);

Buffer<Rgba> colorsByVerdict(const Shot& shot, std::size_t object) {
    const Object& drawn = shot.scene->objects[object];
    const FaceJudge judge(*shot.scene, shot.chain, object);
    std::vector<Rgba> colors(drawn.mesh->faceCount());
    parallelFor(colors.size(), 1 << 15, [&](std::size_t begin, std::size_t end) {
        for (std::size_t face = begin; face < end; ++face) {
            const Verdict verdict = judge(face);
            const double nz = verdict.nz.value_or(0);
            colors[face] =
                Rgba::of(drawn.coloring == Coloring::ByNz
                             ? glm::mix(neutralColor, nz > 0 ? towardsColor : awayColor, std::abs(nz))
                         : verdict.nzWrong() ? awayColor
                         : nz > 0            ? towardsColor
                                             : neutralColor);
        }
    });
    return drawn.mesh->colorsByCorner(colors);
}

/// Triangles of one face share corners, so each needs three vertices of its own to have its own colour.
void colorAlternately(DrawCall& call) {
    const std::vector<Index>& indices = *call.indices;
    call.positions = gather(call.positions, indices);
    call.normals = gather(call.normals, indices);
    call.uvs = gather(call.uvs, indices);
    std::vector<Rgba> colors(indices.size());
    std::vector<Index> inOrder(indices.size());
    for (Index corner = 0; corner < inOrder.size(); ++corner) {
        colors[corner] = Rgba::of(corner / 3 % 2 == 0 ? towardsColor : awayColor);
        inOrder[corner] = corner;
    }
    call.colors = makeBuffer(std::move(colors));
    call.indices = makeBuffer(std::move(inOrder));
}

/// What "the mesh's own" comes to.
Coloring resolvedColoring(const Object& object) {
    if (object.coloring != Coloring::Own)
        return object.coloring;
    const MeshData& data = object.mesh->data();
    if (object.image)
        return Coloring::Own;
    if (!data.faceColors.empty() && (data.vertexColors.empty() || usesOwnTextures(object)))
        return Coloring::ByFace;
    if (!data.vertexColors.empty())
        return Coloring::ByVertex;
    return usesOwnTextures(object) ? Coloring::Own : Coloring::Flat;
}

} // namespace

bool usesOwnTextures(const Object& object) {
    return object.texture == TextureKind::Own && object.coloring == Coloring::Own &&
           !object.mesh->data().faceTextures.empty();
}

bool indicesOverflow(const Scene& scene, const Mesh& mesh) {
    return scene.draw.indexBits == IndexBits::Bits16 && mesh.vertexCount() > 65536;
}

DrawCall coloredBuffers(const Shot& shot, std::size_t object) {
    const Object& drawn = shot.scene->objects[object];
    const Mesh& mesh = *drawn.mesh;
    Coloring coloring = resolvedColoring(drawn);
    // Points have no faces, and wrapped indices have to count the mesh's own vertices.
    const bool onlyVertices = mesh.faceCount() == 0 || indicesOverflow(*shot.scene, mesh);
    if (onlyVertices && coloring != Coloring::ByVertex && coloring != Coloring::Own)
        coloring = Coloring::Flat;
    const bool textured = drawn.image || usesOwnTextures(drawn);
    const bool byFace =
        coloring == Coloring::ByFace || coloring == Coloring::ByNz || coloring == Coloring::NzWrong;
    const Layout layout = !onlyVertices && (byFace || (textured && !mesh.data().cornerUvs.empty()))
                              ? Layout::ByCorner
                              : Layout::ByVertex;

    DrawCall call;
    call.object = int(object);
    call.positions = mesh.positions(layout);
    call.indices = mesh.indices(layout);
    call.color = Vec4(coloring == Coloring::Flat ? drawn.color : Vec3(1), drawn.opacity);
    if (drawn.lighting == Lighting::Smooth)
        call.normals = mesh.normals(layout);
    if (textured)
        call.uvs = mesh.uvs(layout);
    switch (coloring) {
    case Coloring::ByFace: call.colors = mesh.faceColors(); break;
    case Coloring::ByVertex: call.colors = mesh.vertexColors(layout); break;
    case Coloring::ByNz:
    case Coloring::NzWrong: call.colors = colorsByVerdict(shot, object); break;
    case Coloring::Alternate: colorAlternately(call); break;
    case Coloring::Own:
    case Coloring::Flat: break;
    }
    return call;
}

} // namespace pipelens
