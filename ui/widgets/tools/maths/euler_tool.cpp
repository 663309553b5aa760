// The selected object's Euler angles: their order, their equivalents, and tweening them.
#include "core/io/translate.h"
#include "core/math/transforms.h"
#include "core/scene/ready_made.h"
#include "core/teach/arithmetic/arithmetic.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/tools/maths/maths_tools.h"
#include "ui/widgets/tools/maths/order_rows.h"
#include "ui/widgets/tools/maths/readout.h"
#include "ui/widgets/tools/maths/tool_parts.h"
#include "ui/widgets/tools/tool_widget.h"
#include "ui/widgets/window/shape_menu.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>

namespace pipelens {
namespace {

class EulerTool : public ToolWidget {
public:
    explicit EulerTool(Document& shown) : ToolWidget(shown) {
        QVBoxLayout* column = stackIn(*this, {});
        column->setSpacing(4);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(
            pushButton(Tr::tr("Ring"), "eulerRing", [this] { showScene(document, eulerRingScene()); }));
        buttons->addWidget(pushButton(Tr::tr("Play the three turns"), "playTurns", [this] { playTurns(); }),
                           1);
        column->addLayout(buttons);
        column->addWidget(new ParameterForm(document, {"pose.phi", "pose.theta", "pose.psi"}));
        column->addWidget(ParameterForm::ofOwnRows(
            document,
            eulerOrderRows([](const Object& object) { return eulerPose(object).order; },
                           [this](Object& object, const EulerOrder& order) { reorder(object, order); })));
        keep_->setObjectName("keepOrientation");
        keep_->setChecked(true);
        keep_->setToolTip(Tr::tr("A new order changes the angles, not the object."));
        column->addWidget(keep_);
        column->addWidget(new ParameterForm(document, {"show.eulerAxes", "show.gimbals"}));
        column->addWidget(product_);
        for (Readout* equivalent : {quaternion_, axisAngle_}) {
            column->addWidget(plainLabel(equivalent->accessibleName()));
            column->addWidget(equivalent);
        }
        column->addWidget(new ParameterForm(document, {"show.tween", "object.tweenTo", "object.tween"}));
        column->addWidget(pushButton(Tr::tr("Play the tween"), "playTween", [this] { playTween(); }));
        // Last, so that the sliders do not move from under the mouse when it appears.
        column->addWidget(lock_);
        column->addStretch();
    }

private:
    void reorder(Object& object, const EulerOrder& order) const {
        Transform& pose = editPose(object, Transform::Kind::Euler);
        Transform end = Transform::euler(object.tweenTo, pose.order);
        setEulerOrder(pose, order, keep_->isChecked());
        setEulerOrder(end, order, keep_->isChecked());
        object.tweenTo = end.vector;
    }

    void playTurns() {
        // A second click starts over towards the same angles, not towards those of the moment.
        if (!document.animating() || playing_ != document.selection().object)
            goal_ = eulerPose(document.object()).vector;
        playing_ = document.selection().object;
        document.animate(
            Tr::tr("Play the three turns"), 4500, [object = *playing_, goal = goal_](Scene& scene, double t) {
                const Vec3 shares = glm::smoothstep(0.15, 1.0, 3 * t - Vec3(0, 1, 2));
                editPose(scene.objects[object], Transform::Kind::Euler).vector = goal * shares + 0.0;
            });
    }

    void playTween() {
        document.animate(Tr::tr("Play the tween"), 4000,
                         [object = document.selection().object](Scene& scene, double t) {
                             scene.show.tween = true;
                             scene.objects[object].tween = t;
                         });
    }

    void refresh() override {
        if (!document.animating())
            playing_.reset();
        const Transform pose = eulerPose(document.object());
        product_->setText(QString::fromStdString(
            "R = " + productText(factorsOf({pose}), document.scene()->show.rowVectors)));
        showWarning(*lock_, toQString(gimbalLockWarning(pose)), document.theme());
        const auto [axis, degrees] = axisAngle(Mat3(matrixOf(pose)));
        const auto put = [&](Readout& table, const QString& first, const Vec3& vector) {
            table.put(0, 0, first);
            for (int index = 0; index < 3; ++index)
                table.put(0, index + 1, QString::fromStdString(boardNumber(vector[index])),
                          document.theme().color(Ink(int(Ink::X) + index)));
        };
        put(*quaternion_, QString::fromStdString(boardNumber(cosDegrees(degrees / 2))),
            axis * sinDegrees(degrees / 2));
        put(*axisAngle_, QString::fromStdString(fixedNumber(degrees, 1) + "°"), axis);
    }

    QCheckBox* keep_ = new QCheckBox(Tr::tr("Keep the orientation"));
    QLabel* product_ = namedLabel("eulerProduct");
    QLabel* lock_ = namedLabel("gimbalLock");
    Readout* quaternion_ = new Readout("quaternion", Tr::tr("Quaternion (w, x, y, z)"), 1, 4);
    Readout* axisAngle_ = new Readout("axisAngle", Tr::tr("One turn about an axis (x, y, z)"), 1, 4);
    std::optional<std::size_t> playing_;
    Vec3 goal_{0};
};

} // namespace

QWidget* makeEulerTool(Document& document) {
    return new EulerTool(document);
}

} // namespace pipelens
