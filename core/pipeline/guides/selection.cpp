#include "core/pipeline/guides/mesh_guides.h"

namespace pipelens {
namespace {

constexpr Stroke selectionStroke{Ink::Selection, 1.8, false, true};

/// Beside the frustum the mesh is small, and a whole word would cover it.
Text selectionName(const Shot& shot, const Text& inFull, char letter, Index number) {
    const bool besideFrustum = !shot.throughCamera && shot.nearestStage != Stage::Model;
    return besideFrustum ? Text::verbatim(std::string(1, letter).append(std::to_string(number)))
                         : inFull.arg(number);
}

void markFace(Guides& guides, const Shot& shot, Index face) {
    const Mesh& mesh = *shot.selectedObject().mesh;
    const MeshData& data = mesh.data();
    const Pen pen(guides, shot.selectedPlace().pictureFromModel);
    const std::vector<Index>& indices = *mesh.indices();
    for (std::size_t triangle = data.firstTriangle(face); triangle < data.firstTriangle(face + 1);
         ++triangle) {
        const Index* corners = &indices[3 * triangle];
        pen.fill({data.positions[corners[0]], data.positions[corners[1]], data.positions[corners[2]]},
                 selectionStroke, 0.2);
    }
    std::vector<Vec3> outline;
    for (const Index vertex : data.face(face))
        outline.push_back(data.positions[vertex]);
    Stroke stroke = selectionStroke;
    stroke.dashed = !facesPicture(shot, shot.selectedPlace(), face);
    pen.loop(outline, stroke);

    // A face too small to hold its name, or even to be seen, gets a mark and a name beside it.
    const Vec3 centre = faceCentre(data, face);
    const auto at = pen.place(centre);
    const auto corner = pen.place(outline[0]);
    const double size = at && corner ? glm::distance(*at, *corner) : shot.size.y;
    if (size < 3)
        pen.mark(centre, selectionStroke, Guides::Mark::Form::Diamond);
    if (at && !shot.scene->show.edgeVectors)
        guides.labels.push_back({*at, size < 45 ? Vec2(0, 1) : Vec2(0),
                                 selectionName(shot, Text::tr("face %1"), 'f', face), Ink::Selection});
}

void addEdgeVectors(Guides& guides, const Shot& shot, Index face) {
    const MeshData& data = shot.selectedObject().mesh->data();
    const Shot::Placed& placed = shot.selectedPlace();
    const Pen pen(guides, placed.pictureFromModel);
    const auto corner = [&](std::size_t index) { return data.positions[data.face(face)[index]]; };
    const Vec3 centre = faceCentre(data, face);
    for (std::size_t index = 0; index < 3; ++index)
        pen.label(corner(index), centre, Text::verbatim('p' + std::to_string(index)));
    for (const std::size_t index : {1, 2}) {
        pen.arrow(corner(0), corner(index), {Ink::Camera, 2, false, true});
        const Vec3 middle = (corner(0) + corner(index)) / 2.0;
        const Vec3 along = unitOrZero(corner(index) - corner(0));
        pen.label(middle, centre - along * glm::dot(centre - middle, along),
                  Text::verbatim('p' + std::to_string(index) + " − p0"), Ink::Camera);
    }
    const double length = glm::length(Mat3(placed.worldFromModel) * (corner(1) - corner(0)));
    addNormal(guides, shot, placed, face, 0.6 * length,
              {Ink::Normal, 2, !facesPicture(shot, placed, face), true}, Text::verbatim("n"));
}

void addSphereAngles(Guides& guides, const Shot& shot, const Shape& sphere) {
    const int columns = sphere.widthSegments + 1;
    const int vertex =
        int(shot.view.selection.vertex.value_or(sphere.heightSegments * 3 / 10 * columns + columns / 5));
    const double theta = sphereTheta(sphere, vertex / columns);
    const double phi = sphere.phiStart + sphere.phiSweep * (vertex % columns) / sphere.widthSegments;
    const Vec3 pole = spherePoint(sphere, 0, 0);
    const Vec3 meridian = spherePoint(sphere, 90, 0);
    const Vec3 onEquator = spherePoint(sphere, 90, phi);
    const Vec3 position = spherePoint(sphere, theta, phi);
    const Vec3 origin(0);

    const Pen pen(guides, shot.selectedPlace().pictureFromModel);
    const Stroke hint{Ink::Text, 1, true, true};
    pen.line({pole * 1.15, origin, meridian * 1.15}, {Ink::Text, 1.2, false, true});
    pen.line({origin, onEquator}, hint);
    pen.line({position, onEquator * std::sin(glm::radians(theta))}, hint);
    pen.line({origin, position}, selectionStroke);
    pen.mark(position, selectionStroke);
    const auto named = [](const char* symbol, double value, const char* unit) {
        return Text::verbatim(std::string(symbol) + " = " + shortNumber(std::round(value * 100) / 100) +
                              unit);
    };
    pen.arc(origin, pole * 0.55, glm::cross(pole, onEquator), theta, {Ink::Normal, 1.8, false, true},
            named("θ", theta, "°"));
    pen.arc(origin, meridian * 0.55, glm::cross(meridian, spherePoint(sphere, 90, 90)), phi,
            {Ink::Camera, 1.8, false, true}, named("φ", phi, "°"));
    pen.label(position * 0.8, pole, named("r", sphere.radius, ""), Ink::Selection);
}

} // namespace

void addSelection(Guides& guides, const Shot& shot) {
    const Selection& selection = shot.view.selection;
    const Object& object = shot.selectedObject();
    const Show& show = shot.scene->show;
    if (selection.vertex && (shot.view.hidden != Hidden::Vertex || shot.nearestStage <= Stage::View)) {
        const Pen pen(guides, shot.selectedPlace().pictureFromModel);
        const Vec3& position = object.mesh->data().positions[*selection.vertex];
        pen.mark(position, selectionStroke, Guides::Mark::Form::Ring);
        pen.label(position, object.mesh->bounds().centre(),
                  selectionName(shot, Text::tr("vertex %1"), 'v', *selection.vertex), Ink::Selection);
    }
    if (selection.face && !show.clipping) // the cut face has guides of its own
        markFace(guides, shot, *selection.face);
    if (show.edgeVectors && object.mesh->faceCount() > 0)
        addEdgeVectors(guides, shot, selection.face.value_or(0));
    const Shape* shape = object.shape();
    if (show.sphereAngles && shape != nullptr && shape->kind == ShapeKind::Sphere && shape->unroll == 0)
        addSphereAngles(guides, shot, *shape);
}

} // namespace pipelens
