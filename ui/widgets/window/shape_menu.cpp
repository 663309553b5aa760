#include "ui/widgets/window/shape_menu.h"

#include "core/io/translate.h"
#include "core/scene/hierarchy.h"
#include "ui/document/document.h"

#include <QMenu>

namespace pipelens {

Shape textbookSphere(PoleAxis pole) {
    if (pole == PoleAxis::Z)
        return {.kind = ShapeKind::Sphere};
    return {
        .kind = ShapeKind::Sphere, .widthSegments = 8, .heightSegments = 6, .pole = pole, .keepPoles = false};
}

void fillShapeMenu(QMenu& menu, const char* prefix, const std::function<void(const Shape&)>& chosen) {
    const std::vector<std::pair<QString, Shape>> shapes{
        {Tr::tr("Cube"), {ShapeKind::Cube}},
        {Tr::tr("Tetrahedron"), {ShapeKind::Tetrahedron}},
        {Tr::tr("Sphere, poles on z"), textbookSphere(PoleAxis::Z)},
        {Tr::tr("Sphere, poles on y"), textbookSphere(PoleAxis::Y)},
        {Tr::tr("Triangle"), {ShapeKind::Triangle}},
        {Tr::tr("Torus"), {ShapeKind::Torus}},
        {Tr::tr("Square"), {ShapeKind::Plane}},
        {Tr::tr("Ring"), {ShapeKind::Ring}}};
    for (const auto& entry : shapes) {
        const Shape shape = entry.second;
        menu.addAction(entry.first, &menu, [chosen, shape] { chosen(shape); })
            ->setObjectName(QString(prefix) + shapeKey(shape.kind) + (shape.pole == PoleAxis::Y ? "Y" : ""));
    }
}

void showScene(Document& document, const Scene& scene) {
    document.edit(Tr::tr("Shape"), [&](Scene& edited) {
        const Scene before = std::exchange(edited, scene);
        edited.viewport = before.viewport;
        edited.api = before.api;
    });
    document.changeView([](ViewState& view) {
        view = {.position = view.position, .hidden = view.hidden, .askedAt = view.askedAt};
    });
}

void addObjectsOf(Document& document, const Scene& other) {
    const std::size_t first = document.draft().objects.size();
    document.edit(Tr::tr("Add to scene"), [&](Scene& edited) { addObjects(edited, other); });
    document.select({.object = first});
}

} // namespace pipelens
