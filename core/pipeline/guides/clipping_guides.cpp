#include "core/math/transforms.h"
#include "core/pipeline/clip_report.h"
#include "core/pipeline/guides/transform_guides.h"

#include <algorithm>

namespace pipelens {
namespace {

bool turnsOneWay(const std::vector<Vec3>& polygon, const Vec3& normal) {
    const std::size_t count = polygon.size();
    for (std::size_t corner = 0; corner < count; ++corner) {
        const Vec3& at = polygon[(corner + 1) % count];
        const Vec3 turn =
            glm::cross(unitOrZero(at - polygon[corner]), unitOrZero(polygon[(corner + 2) % count] - at));
        if (glm::dot(turn, normal) < -1e-9)
            return false;
    }
    return true;
}

void drawFacePiece(const Pen& pen, const std::vector<Vec3>& piece, const Vec3& normal, const Stroke& stroke) {
    if (piece.size() < 3)
        return;
    if (turnsOneWay(piece, normal))
        pen.fill(piece, stroke, 0.25);
    pen.loop(piece, stroke);
}

} // namespace

void addClipping(Guides& guides, const Shot& shot) {
    const Show& show = shot.scene->show;
    const auto face = shot.view.selection.face;
    if (!show.clipping || !face)
        return;
    const MeshData& mesh = shot.selectedObject().mesh->data();
    const Mat4 clipFromModel = shot.chain.glClipFromModel(shot.view.selection.object);
    const auto cuts = cutFace(mesh, *face, clipFromModel);
    const Vec3 normal = unitOrZero(newellNormal(mesh, *face));

    // Without their depth, the parts nearer than near or beyond far still show in the camera's own picture.
    // The pen clips before it divides, so whatever has w ≤ 0 is left out instead of appearing upside down.
    const Pen pen(guides, scaling({1 - 1e-7, 1 - 1e-7, 0}) * shot.selectedPlace().pictureFromModel);
    const int done = std::clamp(show.clipPlanes, 0, clipPlaneCount);
    for (int plane = 0; plane < done; ++plane)
        drawFacePiece(pen, cuts[plane].lost, normal, {Ink::Ghost, 1.2, true, true});
    std::vector<Vec3> kept;
    for (const Index vertex : mesh.face(*face))
        kept.push_back(mesh.positions[vertex]);
    if (done > 0)
        kept = cuts[done - 1].kept;
    drawFacePiece(pen, kept, normal, {Ink::Selection, 1.8, false, true});
    Vec3 middle(0);
    for (const Vec3& corner : kept)
        middle += corner / double(kept.size());
    const Vec3 named = kept.empty() ? faceCentre(mesh, *face) : middle;
    pen.label(named, named, Text::tr("face %1").arg(*face), Ink::Selection);

    for (int plane = 0; plane < done; ++plane) {
        for (const Vec3& vertex : cuts[plane].added) {
            if (std::ranges::find(kept, vertex) == kept.end())
                continue;
            pen.mark(vertex, {Ink::Warning, 2.2, false, true}, Guides::Mark::Form::Diamond);
            pen.label(vertex, middle, Text::tr("new"), Ink::Warning);
        }
    }
    const auto behindEye = [&](Index vertex) {
        return (clipFromModel * point(mesh.positions[vertex])).w <= 0;
    };
    if ((shot.throughCamera || shot.view.position > double(Stage::Clip)) &&
        std::ranges::any_of(mesh.face(*face), behindEye))
        guides.notes.push_back(Text::tr("Where w ≤ 0 the face has no picture."));
}

} // namespace pipelens
