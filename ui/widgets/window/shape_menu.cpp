#include "ui/widgets/window/shape_menu.h"

#include "core/io/translate.h"
#include "ui/document/document.h"

#include <QMenu>

#include <set>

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
    document.changeView([](ViewState& view) { view = {.position = view.position, .hidden = view.hidden}; });
}

void addObjectsOf(Document& document, const Scene& other) {
    const std::size_t first = document.draft().objects.size();
    document.edit(Tr::tr("Add to scene"), [&](Scene& edited) {
        std::set<std::string> taken;
        for (const Object& object : edited.objects)
            taken.insert(object.name);
        std::map<std::string, std::string> renamed;
        for (Object object : other.objects) {
            const std::string wanted = object.name;
            for (int number = 2; !taken.insert(object.name).second; ++number)
                object.name = wanted + ' ' + std::to_string(number);
            renamed[wanted] = object.name;
            edited.objects.push_back(std::move(object));
        }
        // Newcomers take the corners of the picture in turn, at half size, so that each can be seen.
        const Vec3 corner(first % 2 == 1 ? 2 : -2, (first - 1) % 4 < 2 ? 1.2 : -1.2, 0);
        for (Object& object : std::span(edited.objects).subspan(first)) {
            if (object.parent.empty()) {
                editPose(object, Transform::Kind::Scale).vector *= 0.5;
                editPose(object, Transform::Kind::Translate).vector += edited.camera.target + corner;
            } else {
                object.parent = renamed[object.parent];
            }
        }
        if (other.embedded) {
            EmbeddedFiles files = *other.embedded;
            if (edited.embedded)
                files.insert(edited.embedded->begin(), edited.embedded->end());
            edited.embedded = std::make_shared<const EmbeddedFiles>(std::move(files));
        }
    });
    document.select({.object = first});
}

} // namespace pipelens
