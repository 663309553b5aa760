// Matrices do not commute: the same transforms, taken backwards, put the object somewhere else.
#include "core/pipeline/guides/transform_guides.h"

namespace pipelens {

Mat4 otherOrderMatrix(const Shot& shot) {
    const auto parent = shot.scene->parentOf(shot.view.selection.object);
    Mat4 matrix = parent ? shot.chain.models[*parent] : Mat4(1);
    for (const Transform& step : shot.selectedObject().transforms) {
        if (step.enabled)
            matrix *= matrixOf(step);
    }
    return matrix;
}

void addOtherOrder(Guides& guides, const Shot& shot) {
    const bool inWorld = shot.throughCamera || shot.view.position > double(Stage::Model);
    if (!shot.scene->show.otherOrder || !inWorld || shot.view.hidden == Hidden::Order)
        return;
    const Mat4 other = otherOrderMatrix(shot);
    const Mat4& usual = shot.chain.models[shot.view.selection.object];
    bool same = true;
    for (int column = 0; column < 4; ++column)
        same = same && glm::distance(other[column], usual[column]) <= 1e-9 * glm::length(usual[column]);
    if (same) {
        guides.notes.push_back(Text::tr("The other order gives the same result."));
        return;
    }
    const Mesh& mesh = *shot.selectedObject().mesh;
    const Pen pen(guides, shot.pictureFromWorld * other);
    const std::size_t before = guides.lines.size();
    pen.ghost(mesh, {Ink::Ghost, mesh.faceCount() > 100 ? 0.5 : 1});
    Bounds drawn;
    for (std::size_t line = before; line < guides.lines.size(); ++line) {
        for (const Vec3& at : guides.lines[line].points)
            drawn.add(at);
    }
    if (!drawn.empty()) {
        // The label goes on the side away from the object, which it must not seem to name.
        const auto rival = Pen(guides, shot.pictureFromWorld * usual).place(mesh.bounds().centre());
        const bool above = !rival || drawn.centre().y < rival->y;
        guides.labels.push_back({{drawn.centre().x, above ? drawn.min.y : drawn.max.y},
                                 {0, above ? -1 : 1},
                                 Text::tr("other order"),
                                 Ink::Muted});
    } else if (mesh.faceCount() > 0) {
        guides.notes.push_back(Text::tr("The other order puts the object out of sight."));
    }
}

} // namespace pipelens
