#include "ui/widgets/window/properties.h"

#include "core/io/translate.h"
#include "ui/widgets/controls/number_field.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/controls/section.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/tools/tool_widget.h"
#include "ui/widgets/window/faces/face_table.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

namespace pipelens {
namespace {

QString apiSentence(Api api) {
    switch (api) {
    case Api::OpenGl: return Tr::tr("NDC z runs from −1 to 1, and y points up.");
    case Api::Direct3d:
        return Tr::tr("NDC z runs from 0 to 1, which changes P's third row. Metal and WebGPU do the same.");
    case Api::Vulkan:
        return Tr::tr("NDC z runs from 0 to 1 and y points down, which changes P's second and third rows.");
    }
    return {};
}

class Properties : public ToolWidget {
public:
    explicit Properties(Document& shown) : ToolWidget(shown) {
        objects_->setObjectName("objects");
        objects_->setAccessibleName(Tr::tr("Object"));
        objects_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        leaveWheelToScrolling(*objects_);
        connect(objects_, &QComboBox::activated, this,
                [this](int index) { document.select({.object = std::size_t(index)}); });
        apiLine_->setObjectName("apiLine");
        problem_->setObjectName("problem");
        problem_->setFrameShape(QFrame::Box);
        problem_->setMargin(4);

        // The problem stands under the controls, so that none of them moves while it is being dragged.
        auto* settings = new QWidget;
        auto* layout = new QVBoxLayout(settings);
        layout->setContentsMargins({});
        layout->addWidget(scrolling(makeSections()), 1);
        layout->addWidget(problem_);

        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(settings);
        splitter->addWidget(new FaceTable(document));
        // A cube's six faces fit in the table, in the presenter's larger type too.
        const auto share = [this, splitter] {
            splitter->setSizes(document.theme().scale > 1 ? QList{3650, 2500} : QList{4300, 1850});
        };
        connect(&document, &Document::themeChanged, splitter, share);
        share();
        stackIn(*this, {splitter})->setContentsMargins({});
    }

protected:
    void refresh() override {
        const Scene& scene = *document.scene();
        QStringList names;
        for (const Object& object : scene.objects)
            names << QString::fromStdString(object.name);
        if (std::exchange(names_, names) != names) {
            objects_->clear();
            objects_->addItems(names);
        }
        objects_->setCurrentIndex(int(document.selection().object));
        objects_->setVisible(names.size() > 1);

        const std::size_t selected = document.selection().object;
        camera_->setVisible(parameter("camera.near").applies(document.draft(), selected));
        shape_->setVisible(parameter("shape.radius").applies(document.draft(), selected));
        apiLine_->setText(apiSentence(document.draft().api));

        problem_->setVisible(document.problem().has_value());
        if (const auto& problem = document.problem()) {
            QPalette warning;
            warning.setColor(QPalette::WindowText, document.theme().color(Ink::Warning));
            problem_->setPalette(warning);
            problem_->setText(problemSentence(*problem));
        }
    }

private:
    QWidget* makeSections() {
        const auto form = [&](const std::vector<const char*>& keys) {
            return new ParameterForm(document, keys);
        };
        shape_ =
            new Section(Tr::tr("Shape"),
                        {form({"shape.radius", "shape.tube", "shape.widthSegments", "shape.heightSegments",
                               "shape.phiStart", "shape.phiSweep", "shape.thetaStart", "shape.thetaSweep",
                               "shape.pole", "shape.keepPoles", "shape.unroll"})},
                        false);
        camera_ = new Section(Tr::tr("Camera"),
                              {form({"camera.fov", "camera.height", "camera.near", "camera.far"})}, true);
        auto* sections = new QWidget;
        stackIn(*sections,
                {objects_,
                 new Section(Tr::tr("Rotation"), {form({"pose.phi", "pose.theta", "pose.psi"})}, true),
                 camera_,
                 new Section(Tr::tr("Show"),
                             {form({"show.wireframe", "show.points", "show.vertexNumbers", "show.faceNumbers",
                                    "show.normals", "show.overlay", "show.fill", "show.spin"})},
                             true),
                 shape_,
                 new Section(Tr::tr("Position and scale"), {form({"pose.position", "pose.scale"})}, false),
                 new Section(Tr::tr("Eye, projection and API"),
                             {form({"camera.eye", "camera.target", "camera.up", "camera.useView",
                                    "camera.projection", "viewport.width", "viewport.height", "api"}),
                              apiLine_},
                             false),
                 new Section(Tr::tr("Colour and light"),
                             {form({"object.coloring", "object.color", "object.lighting", "object.opacity",
                                    "object.texture", "object.picture"})},
                             false),
                 new Section(Tr::tr("Drawing"),
                             {form({"cull", "show.backFaces", "draw.depthTest", "draw.depthSort",
                                    "draw.primitive", "draw.progress"})},
                             false),
                 new Section(Tr::tr("Guides"),
                             {form({"show.diagram", "show.axes", "show.grid", "show.frustum", "show.inset",
                                    "show.objectAxes", "show.canvasAxes", "show.edgeLengths"})},
                             false)})
            ->addStretch();
        return sections;
    }

    QComboBox* objects_ = new QComboBox;
    QStringList names_;
    QLabel* apiLine_ = plainLabel();
    QLabel* problem_ = plainLabel();
    Section* camera_ = nullptr;
    Section* shape_ = nullptr;
};

} // namespace

QWidget* makeProperties(Document& document) {
    return new Properties(document);
}

QString problemSentence(const Problem& problem) {
    return Tr::tr("This cannot be drawn: %1. The last good picture stays.").arg(toQString(problem.cause));
}

} // namespace pipelens
