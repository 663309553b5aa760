#include "core/io/translate.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/controls/section.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/tools/mesh/index_list.h"
#include "ui/widgets/tools/mesh/mesh_tools.h"
#include "ui/widgets/window/shape_menu.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

constexpr unsigned verticesOf16Bits = 65536;

QString sphereFormulas(const Shape& shape) {
    const bool onZ = shape.pole == PoleAxis::Z;
    return (onZ ? "p = r (sinθ cosφ, sinθ sinφ, cosθ)\n" : "p = r (−sinθ cosφ, cosθ, sinθ sinφ)\n") +
           Tr::tr("Cell a b over c d: %1").arg(onZ ? "(a, c, d), (a, d, b)" : "(b, a, d), (a, c, d)");
}

QString sphereCounts(const Shape& shape, const Mesh& mesh) {
    Shape everyCell = shape;
    everyCell.keepPoles = true;
    Shape withArea = shape;
    withArea.keepPoles = false;
    const std::size_t atPoles = triangleCount(everyCell) - triangleCount(withArea);
    QString triangles = QString("2·%1·%2").arg(shape.widthSegments).arg(shape.heightSegments);
    if (!shape.keepPoles && atPoles > 0)
        triangles += " − " + QString::number(atPoles);
    triangles = Tr::tr("%1 = %2 triangles").arg(triangles).arg(mesh.triangleCount());
    if (shape.keepPoles && atPoles > 0 && shape.unroll == 0)
        triangles += " · " + Tr::tr("%1 of no area").arg(atPoles);
    const QString vertices = QString("(%1+1)(%2+1)").arg(shape.widthSegments).arg(shape.heightSegments);
    return Tr::tr("%1 = %2 vertices").arg(vertices).arg(mesh.vertexCount()) + '\n' + triangles;
}

class SphereTool : public ToolWidget {
public:
    explicit SphereTool(Document& shown) : ToolWidget(shown) {
        const auto form = [&](const std::vector<const char*>& keys) {
            return new ParameterForm(document, keys);
        };
        const auto example = [this](const QString& title, const char* name, PoleAxis pole) {
            return pushButton(title, name,
                              [this, pole] { showScene(document, shapeScene(textbookSphere(pole))); });
        };
        facts_->setObjectName("sphere.facts");
        overflow_->setObjectName("sphere.overflow");
        twoColours_->setObjectName("sphere.twoColours");
        connect(twoColours_, &QCheckBox::clicked, this, [this](bool on) {
            document.set(parameter("object.coloring"), int(on ? Coloring::Alternate : Coloring::Own));
            document.endGesture();
        });

        angles_ = new Section(Tr::tr("Radius, angles and poles"),
                              {form({"shape.radius", "shape.phiStart", "shape.phiSweep", "shape.thetaStart",
                                     "shape.thetaSweep", "shape.pole", "shape.keepPoles"})},
                              false);
        QVBoxLayout* layout = stackIn(
            *controls_,
            {form({"shape.widthSegments", "shape.heightSegments"}),
             rowOf({form({"shape.unroll"}), playButton("sphere.unroll", [this] { unroll(); })}), angles_,
             form({"show.sphereAngles", "show.hideFarHalf", "show.wireframe", "show.points", "show.spin",
                   "show.canvasAxes"}),
             twoColours_, rowOf({form({"draw.primitive"}), form({"draw.indexBits"})}), overflow_,
             rowOf({form({"draw.progress"}), playButton("sphere.grow", [this] { grow(); })})});
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addWidget(new IndexList(document), 1);

        QVBoxLayout* outer =
            stackIn(*this, {rowOf({example(Tr::tr("Sphere, poles on z"), "sphere.z", PoleAxis::Z),
                                   example(Tr::tr("Sphere, poles on y"), "sphere.y", PoleAxis::Y)}),
                            facts_});
        outer->addWidget(controls_, 1);
        outer->addStretch();
    }

protected:
    void refresh() override {
        const Object& object = document.object();
        const Shape* shape = object.shape();
        const bool sphere = shape != nullptr && shape->kind == ShapeKind::Sphere;
        controls_->setVisible(sphere);
        if (!sphere) {
            facts_->setText(Tr::tr("Choose one of the two spheres to begin."));
            return;
        }
        facts_->setText(sphereFormulas(*shape) + '\n' + sphereCounts(*shape, *object.mesh));
        twoColours_->setChecked(object.coloring == Coloring::Alternate);
        if (const bool partial = shape->phiSweep != 360 || shape->thetaSweep != 180;
            !std::exchange(wasPartial_, partial) && partial)
            angles_->setOpen(true);

        const std::size_t vertices = object.mesh->vertexCount();
        const bool wraps = vertices > verticesOf16Bits;
        QPalette ink;
        ink.setColor(QPalette::WindowText, document.theme().color(wraps ? Ink::Warning : Ink::Muted));
        overflow_->setPalette(ink);
        overflow_->setText(wraps ? Tr::tr("16 bits can name 65,536 vertices. The last %1 wrap round to 0.")
                                       .arg(vertices - verticesOf16Bits)
                                 : Tr::tr("16 bits are enough up to 255×255 segments."));
        overflow_->setVisible(document.scene()->draw.indexBits == IndexBits::Bits16);
    }

private:
    /// A second click stops what the first began.
    QWidget* playButton(const char* name, std::function<void()> play) {
        QPushButton* button = pushButton(Tr::tr("Play"), name, [this, play = std::move(play)] {
            if (document.animating())
                document.stopAnimation();
            else
                play();
        });
        button->setFixedWidth(button->minimumWidth() + 8);
        return button;
    }

    /// The map faces the model's +z and is wide, so the object turns to the front and shrinks as it opens.
    void unroll() {
        const std::size_t object = document.selection().object;
        const double from = document.object().shape()->unroll;
        const double to = from < 1 ? 1 : 0;
        const Scene fresh = shapeScene(textbookSphere(document.object().shape()->pole));
        const Vec3 angles =
            to == 1 ? Vec3(0) : poseTransform(fresh.objects[0], Transform::Kind::Euler)->vector;
        const Vec3 factors = poseTransform(fresh.objects[0], Transform::Kind::Scale)->vector *
                             (to == 1 ? 0.75 : 1) / document.object().shape()->radius;
        document.animate(Tr::tr("Unroll"), 2500, [=](Scene& scene, double fraction) {
            const double eased = glm::smoothstep(0.0, 1.0, fraction);
            parameter("shape.unroll").set(scene, object, glm::mix(from, to, eased));
            Vec3& turned = editPose(scene.objects[object], Transform::Kind::Euler).vector;
            turned = glm::mix(turned, angles, eased);
            Vec3& scaled = editPose(scene.objects[object], Transform::Kind::Scale).vector;
            scaled = glm::mix(scaled, factors * glm::sign(scaled), eased);
        });
    }

    void grow() {
        const double progress = document.scene()->draw.progress;
        const double from = progress < 1 ? progress : 0;
        const double whole = std::clamp(100.0 * double(document.scene()->triangleCount()), 2000.0, 12000.0);
        document.animate(
            toQString(parameter("draw.progress").label), int(whole * (1 - from)),
            [from](Scene& scene, double fraction) { scene.draw.progress = glm::mix(from, 1.0, fraction); });
    }

    QLabel* facts_ = plainLabel();
    QLabel* overflow_ = plainLabel();
    QCheckBox* twoColours_ = new QCheckBox(Tr::tr("A cell's triangles in two colours"));
    Section* angles_ = nullptr;
    bool wasPartial_ = false;
    QWidget* controls_ = new QWidget;
};

} // namespace

QWidget* makeSphereTool(Document& document) {
    return new SphereTool(document);
}

} // namespace pipelens
