#include "core/io/translate.h"
#include "ui/widgets/controls/number_field.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/tools/mesh/mesh_tools.h"
#include "ui/widgets/window/faces/face_table.h"
#include "ui/widgets/window/shape_menu.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

/// From a corner of a cube, in parallel, so that the three axes look equally long.
void makeIsometric(Camera& camera) {
    camera.eye = camera.target + Vec3(glm::distance(camera.eye, camera.target) / std::sqrt(3.0));
    camera.up = {0, 1, 0};
    camera.useView = true;
    camera.projection = Projection::Orthographic;
}

Scene labelledTriangle() {
    Scene scene = shapeScene({ShapeKind::Triangle});
    editPose(scene.objects[0], Transform::Kind::Euler).vector = Vec3(0);
    makeIsometric(scene.camera);
    scene.camera.height = 3.4;
    scene.cull = Cull::None;
    scene.objects[0].coloring = Coloring::ByNz;
    scene.show.edgeVectors = true;
    return scene;
}

Scene dieScene() {
    Scene scene = shapeScene({ShapeKind::Cube});
    scene.objects[0].picture = FacePicture::Pips;
    scene.show.pictureCount = false;
    return scene;
}

Scene filledTorus() {
    Scene scene = shapeScene({ShapeKind::Torus});
    editPose(scene.objects[0], Transform::Kind::Euler).vector = {0, 70, 0};
    scene.objects[0].coloring = Coloring::ByFace;
    scene.show.fill = true;
    scene.show.points = false;
    scene.show.backFaces = BackFaces::Hidden;
    return scene;
}

/// Along its pole from three radii, where perspective makes nz wrong for a wide band of faces.
/// The band is hidden from the camera, so it is shown at the view stage.
Scene closeSphere() {
    Scene scene = shapeScene(textbookSphere(PoleAxis::Z));
    scene.objects[0].transforms = {Transform::euler(Vec3(0))};
    scene.objects[0].coloring = Coloring::NzWrong;
    scene.camera.eye = {0, 0, 3};
    scene.camera.fov = 45;
    scene.camera.nearPlane = 1;
    scene.camera.farPlane = 5;
    scene.cull = Cull::None;
    scene.show.points = false;
    return scene;
}

enum class Hiding { Nothing, Culling, Sorting, DepthBuffer };

Hiding hidingOf(const Scene& scene) {
    if (scene.draw.depthTest)
        return Hiding::DepthBuffer;
    if (scene.draw.depthSort)
        return Hiding::Sorting;
    return scene.cull == Cull::None ? Hiding::Nothing : Hiding::Culling;
}

void setHiding(Scene& scene, Hiding hiding) {
    scene.cull = hiding == Hiding::Nothing ? Cull::None : Cull::Back;
    scene.draw.depthSort = hiding == Hiding::Sorting;
    scene.draw.depthTest = hiding == Hiding::DepthBuffer;
}

class FacingTool : public ToolWidget {
public:
    explicit FacingTool(Document& shown) : ToolWidget(shown) {
        const auto example = [this](const QString& title, const char* name, Scene (*make)(),
                                    Stage stage = Stage::Screen) {
            return pushButton(title, name, [this, make, stage] {
                showScene(document, make());
                document.goToStage(stage);
                if (document.object().mesh->faceCount() == 1)
                    document.select({.face = 0});
            });
        };
        QPushButton* isometric = pushButton(Tr::tr("Isometric view"), "facing.isometric", [this] {
            document.edit(Tr::tr("Isometric view"), [](Scene& scene) { makeIsometric(scene.camera); });
        });
        flip_ = pushButton(Tr::tr("Flip the face"), "facing.flip", [this] { flipSelected(); });
        flip_->setToolTip(Tr::tr("Reverses the winding of the selected face."));

        glass_->setObjectName("facing.glass");
        connect(glass_, &QCheckBox::clicked, this, [this](bool on) { makeGlass(on); });
        hiding_->setObjectName("facing.hiding");
        hiding_->setAccessibleName(Tr::tr("Hidden surfaces"));
        hiding_->setToolTip(Tr::tr("Hidden surfaces"));
        hiding_->addItems({Tr::tr("Nothing hidden"), Tr::tr("Culling alone"), Tr::tr("Depth sorting"),
                           Tr::tr("Depth buffer")});
        leaveWheelToScrolling(*hiding_);
        connect(hiding_, &QComboBox::activated, this, [this](int index) {
            document.edit(Tr::tr("Hidden surfaces"), [=](Scene& scene) { setHiding(scene, Hiding(index)); });
        });

        QVBoxLayout* layout = stackIn(
            *this, {rowOf({example(Tr::tr("Triangle"), "facing.triangle", labelledTriangle),
                           example(Tr::tr("Die"), "facing.die", dieScene),
                           example(Tr::tr("Torus"), "facing.torus", filledTorus),
                           example(Tr::tr("Sphere"), "facing.sphere", closeSphere, Stage::View)}),
                    new ParameterForm(document, {"pose.phi", "pose.theta", "pose.psi", "camera.projection",
                                                 "object.coloring", "cull", "show.edgeVectors",
                                                 "show.normals", "show.zIntoScreen", "show.fill"}),
                    rowOf({glass_, hiding_}), rowOf({isometric, flip_})});
        layout->setSpacing(4);
        layout->addWidget(new FaceTable(document), 1);
    }

protected:
    void refresh() override {
        flip_->setEnabled(document.selection().face.has_value());
        glass_->setChecked(document.object().opacity < 1);
        hiding_->setCurrentIndex(int(hidingOf(document.draft())));
    }

private:
    void flipSelected() {
        const Selection selection = document.selection();
        if (selection.face)
            document.edit(Tr::tr("Flip the face"),
                          [&](Scene& scene) { flipFace(scene.objects[selection.object], *selection.face); });
    }

    /// Through glass the back faces show, so they must not be culled.
    void makeGlass(bool on) {
        document.edit(Tr::tr("Glass"), [&](Scene& scene) {
            scene.objects[document.selection().object].opacity = on ? 0.45 : 1;
            scene.cull = on ? Cull::None : Cull::Back;
        });
    }

    QPushButton* flip_ = nullptr;
    QCheckBox* glass_ = new QCheckBox(Tr::tr("Glass"));
    QComboBox* hiding_ = new QComboBox;
};

} // namespace

QWidget* makeFacingTool(Document& document) {
    return new FacingTool(document);
}

} // namespace pipelens
