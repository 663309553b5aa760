#include "core/pipeline/clip_planes.h"
#include "core/pipeline/guides/mesh_guides.h"
#include "core/pipeline/submit.h"

namespace pipelens {
namespace {

/// More marks than this cannot be read, so a large mesh gets an even sample of them.
constexpr std::size_t mostAnnotations = 1000;

struct Annotator {
    Guides& guides;
    const Shot& shot;
    const Shot::Placed& placed;
    bool seeThrough;
    const Object& object = shot.scene->objects[placed.object];
    const MeshData& data = object.mesh->data();
    Pen pen{guides, placed.pictureFromModel};

    [[nodiscard]] std::size_t stride(std::size_t count) const {
        return count * shot.objects.size() / mostAnnotations + 1;
    }

    [[nodiscard]] bool shows(std::size_t face) const {
        return shot.view.hidden == Hidden::Facing ||
               facesPicture(shot, placed, face) != (shot.scene->cull == Cull::Front);
    }

    [[nodiscard]] bool cutAway(const Vec3& position) const {
        return shot.cutByFrustum && outcode(shot.chain.glClipFromModel(placed.object) * point(position)) != 0;
    }

    void numberVertices() const {
        const bool lettered = object.shape() != nullptr && object.shape()->kind == ShapeKind::Tetrahedron;
        Wires wires = wiresOf(shot, placed);
        wires.job.cull = wires.job.cull == Cull::None ? Cull::Back : wires.job.cull;
        const Marks<Dot> dots = wireDots(wires.job, seeThrough && data.positions.size() <= 100);
        for (const auto* list : {&dots.kept, &dots.culled}) {
            for (std::size_t index = 0; index < list->size(); index += stride(list->size())) {
                const Index vertex = (*list)[index].vertex;
                if (placed.object == shot.view.selection.object && vertex == shot.view.selection.vertex)
                    continue;
                const std::string name = lettered ? std::string{char('A' + vertex), ' ', char('0' + vertex)}
                                                  : std::to_string(vertex);
                pen.label(data.positions[vertex], object.mesh->bounds().centre(), Text::verbatim(name),
                          list == &dots.kept ? Ink::Text : Ink::Muted, data.positions.size() > 24);
            }
        }
    }

    void annotateFaces() const {
        const Show& show = shot.scene->show;
        const double length = ballAround(*object.mesh, placed.worldFromModel).radius *
                              std::clamp(1.5 / std::sqrt(double(data.faceCount()) + 1), 0.12, 0.45);
        for (std::size_t face = 0; face < data.faceCount(); face += stride(data.faceCount())) {
            const Vec3 centre = faceCentre(data, face);
            const bool visible = shows(face) || data.faceCount() == 1;
            if (cutAway(centre))
                continue;
            if (show.normals && (visible || data.faceCount() <= 24))
                addNormal(guides, shot, placed, face, length,
                          {Ink::Normal, data.faceCount() > 100 ? 0.7 : 1.2, !visible && seeThrough});
            const bool selected =
                placed.object == shot.view.selection.object && face == shot.view.selection.face;
            if (show.faceNumbers && visible && !selected)
                pen.label(centre, centre, Text::verbatim(std::string("f").append(std::to_string(face))),
                          Ink::Normal, data.faceCount() > 24);
        }
    }

    void measureEdges() const {
        const std::vector<Edge>& edges = object.mesh->edges();
        for (std::size_t index = 0; index < edges.size(); index += stride(edges.size())) {
            const Edge& edge = edges[index];
            const Vec3& from = data.positions[edge.vertices[0]];
            const Vec3& to = data.positions[edge.vertices[1]];
            const Vec3 middle = (from + to) / 2.0;
            const bool visible = std::ranges::any_of(
                edge.triangles, [&](Index triangle) { return shows(object.mesh->faceOfTriangle(triangle)); });
            if ((visible || (seeThrough && edges.size() <= 24)) && !cutAway(middle))
                pen.label(middle, middle, Text::verbatim(fixedNumber(glm::distance(from, to), 3)),
                          Ink::Camera, edges.size() > 24);
        }
    }
};

} // namespace

bool facesPicture(const Shot& shot, const Shot::Placed& placed, std::size_t face) {
    const MeshData& data = shot.scene->objects[placed.object].mesh->data();
    const auto corners = data.face(face);
    const auto clipOf = [&](std::size_t corner) {
        return placed.pictureFromModel * point(data.positions[corners[corner]]);
    };
    double determinant = 0;
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        determinant += facingDeterminant(clipOf(0), clipOf(corner - 1), clipOf(corner));
    return determinant > 0;
}

void addNormal(Guides& guides, const Shot& shot, const Shot::Placed& placed, std::size_t face, double length,
               const Stroke& stroke, const Text& name) {
    const MeshData& data = shot.scene->objects[placed.object].mesh->data();
    const Vec3 normal =
        unitOrZero(shot.chain.steps.normalMatrix(placed.worldFromModel) * newellNormal(data, face));
    const Vec3 foot = placed.worldFromModel * point(faceCentre(data, face));
    if (normal != Vec3(0))
        Pen(guides, shot.pictureFromWorld).arrow(foot, foot + normal * length, stroke, name);
}

void addAnnotations(Guides& guides, const Shot& shot, PanelKind panel) {
    const Show& show = shot.scene->show;
    const bool vertexIsSecret = shot.view.hidden == Hidden::Vertex && shot.nearestStage > Stage::View;
    for (const Shot::Placed& placed : shot.objects) {
        const Annotator annotator{guides, shot, placed,
                                  panel == PanelKind::Wire && (show.backFaces != BackFaces::Hidden ||
                                                               shot.scene->cull == Cull::None)};
        if (show.vertexNumbers && !vertexIsSecret)
            annotator.numberVertices();
        if (show.faceNumbers || show.normals)
            annotator.annotateFaces();
        if (show.edgeLengths)
            annotator.measureEdges();
    }
}

} // namespace pipelens
