// A vertex's six tests, a face cut plane by plane, and what becomes of all the faces.
#include "core/io/translate.h"
#include "core/pipeline/clip_report.h"
#include "core/teach/arithmetic/arithmetic.h"
#include "ui/document/latest_job.h"
#include "ui/widgets/controls/number_field.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/tools/maths/maths_tools.h"
#include "ui/widgets/tools/maths/readout.h"
#include "ui/widgets/tools/maths/tool_parts.h"
#include "ui/widgets/tools/tool_widget.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace pipelens {
namespace {

class ClippingTool : public ToolWidget {
public:
    explicit ClippingTool(Document& shown) : ToolWidget(shown) {
        QVBoxLayout* column = stackIn(*this, {});
        column->setSpacing(4);
        addLabelledLine(*column, Tr::tr("Vertex"), vertex_);
        column->addWidget(tests_);
        tests_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        tests_->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
        column->addWidget(verdict_);
        addLabelledLine(*column, Tr::tr("Face"), face_)->addWidget(cutThrough_);
        cutThrough_->setToolTip(Tr::tr("Moves the near plane to the middle of the face."));
        column->addWidget(new ParameterForm(document, {"show.clipping", "show.clipPlanes"}));
        column->addWidget(cuts_);
        connect(cuts_, &QTableWidget::cellClicked, this, [this](int row) {
            document.edit(toQString(parameter("show.clipPlanes").label), [row](Scene& scene) {
                scene.show.clipping = true;
                scene.show.clipPlanes = row + 1;
            });
        });
        column->addWidget(counts_);
        counts_->setToolTip(Tr::tr("Faces in = outside + culled + drawn. Cut faces are among the drawn."));
        column->addStretch();
    }

private:
    void refresh() override {
        vertex_->refresh();
        face_->refresh();
        showTests();
        showCuts();
        cutThrough_->setEnabled(depthOfFace() > 0);
        const bool hidden = document.view().hidden == Hidden::Facing;
        if (const ScenePtr& scene = document.scene(); counted_.lock() != scene || hidden != countsHidden_) {
            counted_ = scene;
            countsHidden_ = hidden;
            counting_.request([scene] { return countFaces(*scene); },
                              scene->triangleCount() > 5000 || scene->objects.size() > 50);
        }
    }

    void showTests() {
        const Selection& selection = document.selection();
        const std::vector<Vec3>& positions = document.object().mesh->data().positions;
        const Index vertex = selection.vertex.value_or(0);
        const bool hidden = document.view().hidden == Hidden::Vertex ||
                            document.view().hidden == Hidden::Order || vertex >= positions.size();
        const Vec4 clip =
            hidden ? Vec4(0) : traceVertex(document.chain(), selection.object, positions[vertex]).clip;
        const auto tests = clipTests(clip, document.scene()->api);
        for (int plane = 0; plane < clipPlaneCount; ++plane) {
            const ClipTest& test = tests[plane];
            const QColor color = test.passed() ? QColor() : document.theme().color(Ink::Warning);
            const std::string numbers =
                boardNumber(test.lesser) + (test.passed() ? " ≤ " : " > ") + boardNumber(test.greater);
            tests_->put(plane, 0, toQString(clipPlaneName(plane)), color);
            tests_->put(plane, 1, QString::fromUtf8(test.rule), color);
            tests_->put(plane, 2, QString::fromStdString(hidden ? "?" : numbers), color);
            tests_->put(plane, 3, hidden ? "?" : test.passed() ? "✓" : "✗", color);
        }
        const bool inside = std::ranges::all_of(tests, &ClipTest::passed);
        verdict_->setText(
            hidden ? QString()
                   : (inside ? Tr::tr("Vertex %1 is inside.") : Tr::tr("Vertex %1 is outside.")).arg(vertex));
    }

    void showCuts() {
        const Selection& selection = document.selection();
        std::array<PlaneCut, clipPlaneCount> cuts;
        if (selection.face)
            cuts = cutFace(document.object().mesh->data(), *selection.face,
                           document.chain().glClipFromModel(selection.object));
        const int done = document.scene()->show.clipPlanes;
        for (int plane = 0; plane < clipPlaneCount; ++plane) {
            const PlaneCut& cut = cuts[plane];
            const bool reached = selection.face && plane < done;
            const QColor color = !reached           ? document.theme().color(Ink::Muted)
                                 : cut.lost.empty() ? QColor()
                                                    : document.theme().color(Ink::Warning);
            cuts_->put(plane, 0, toQString(clipPlaneName(plane)), color, reached && plane + 1 == done);
            cuts_->put(plane, 1, reached ? QString::number(cut.kept.size()) : "–", color);
            cuts_->put(plane, 2, reached ? QString::number(cut.added.size()) : "–", color);
        }
    }

    void showCounts(const FaceCounts& counts) {
        int column = 0;
        for (const std::size_t count : {counts.in, counts.outside, counts.culled, counts.drawn, counts.cut}) {
            counts_->put(0, column, countsHidden_ && column >= 2 ? "?" : QString::number(count));
            ++column;
        }
    }

    /// Of the centre of the selected face, or of face 0; zero where the near plane cannot go there.
    [[nodiscard]] double depthOfFace() const {
        const Camera& camera = document.scene()->camera;
        const MeshData& mesh = document.object().mesh->data();
        if (mesh.faceCount() == 0 || camera.projection == Projection::None)
            return 0;
        const Vec3 centre = faceCentre(mesh, document.selection().face.value_or(0));
        const double depth = -(document.chain().viewFromModel(document.selection().object) * point(centre)).z;
        return depth < camera.farPlane * 0.999 ? roundToDigits(depth, 4) : 0;
    }

    void cutThroughFace() {
        document.changeView([](ViewState& view) { view.selection.face = view.selection.face.value_or(0); });
        document.edit(cutThrough_->text(), [depth = depthOfFace()](Scene& scene) {
            scene.camera.nearPlane = depth;
            scene.show.clipping = true;
            scene.show.clipPlanes = clipPlaneCount;
        });
    }

    NumberPicker* vertex_ = new NumberPicker(document, NumberPicker::Kind::Vertex);
    Readout* tests_ = new Readout("clipTests", Tr::tr("The six tests"), clipPlaneCount, 4);
    QLabel* verdict_ = namedLabel("clipVerdict");
    NumberPicker* face_ = new NumberPicker(document, NumberPicker::Kind::Face);
    QPushButton* cutThrough_ =
        pushButton(Tr::tr("Cut through it"), "cutThrough", [this] { cutThroughFace(); });
    Readout* cuts_ = new Readout("clipCuts", Tr::tr("The face after each plane"), clipPlaneCount, 3,
                                 {Tr::tr("After"), Tr::tr("Corners"), Tr::tr("New")});
    Readout* counts_ =
        new Readout("clipCounts", Tr::tr("Faces"), 1, 5,
                    {Tr::tr("Faces"), Tr::tr("Outside"), Tr::tr("Culled"), Tr::tr("Drawn"), Tr::tr("Cut")});
    std::weak_ptr<const Scene> counted_;
    bool countsHidden_ = false;
    LatestJob<FaceCounts> counting_{[this](const FaceCounts& counts) { showCounts(counts); }};
};

} // namespace

QWidget* makeClippingTool(Document& document) {
    return new ClippingTool(document);
}

} // namespace pipelens
