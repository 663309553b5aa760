#include "tests/window/monkey/soundness.h"

#include "ui/document/document.h"
#include "ui/paint/panel_picture.h"

#include <QtWidgets>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
extern "C" std::size_t __sanitizer_get_current_allocated_bytes(); // NOLINT(bugprone-reserved-identifier)
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

namespace pipelens::test {
namespace {

/// Draws nothing, but sees every word and coordinate.
class NanSieve : public QPaintDevice, private QPaintEngine {
public:
    NanSieve() : QPaintEngine(AllFeatures) {}
    QPaintEngine* paintEngine() const override { return const_cast<NanSieve*>(this); }

    QString caught;

private:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return int(devicePixelRatioFScale());
        case PdmWidth:
        case PdmHeight: return 4096;
        case PdmDepth: return 32;
        default: return 96;
        }
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void sift(QPointF at) {
        if (!std::isfinite(at.x()) || !std::isfinite(at.y()))
            caught = "a painted point is not finite";
    }
    void drawPixmap(const QRectF& area, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {
        sift(area.center());
    }
    void drawImage(const QRectF& area, const QImage& /*image*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {
        sift(area.center());
    }
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPoints;
    using QPaintEngine::drawPolygon;
    void drawPoints(const QPointF* points, int count) override {
        for (const QPointF& at : std::span(points, count))
            sift(at);
    }
    void drawLines(const QLineF* lines, int count) override {
        for (const QLineF& line : std::span(lines, count))
            sift(line.center());
    }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode /*mode*/) override {
        drawPoints(points, count);
    }
    void drawPath(const QPainterPath& path) override {
        for (int number = 0; number < path.elementCount(); ++number)
            sift(path.elementAt(number));
    }
    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        static const QRegularExpression notANumber(R"(\b(nan|inf)\b)");
        sift(at);
        if (item.text().contains(notANumber))
            caught = "the text \"" + item.text() + "\" is painted";
    }
};

bool isFiniteOrbit(const Orbit& orbit) {
    return std::isfinite(orbit.yaw + orbit.pitch + orbit.zoom + orbit.pan.x + orbit.pan.y);
}

bool isFinitePass(const RenderPass& pass) {
    return std::ranges::all_of(pass.calls, [](const DrawCall& call) {
        // Guides are made anew for each picture; meshes are checked when they are read.
        const auto finite = [](const Vec3f& at) { return std::isfinite(at.x + at.y + at.z); };
        return isFinite(call.clipFromModel) && isFinite(call.viewFromModel) &&
               isFinite(Mat4(call.normalMatrix)) && isFinite(call.cutBy.value_or(Mat4(1))) &&
               (call.object >= 0 || std::ranges::all_of(*call.positions, finite));
    });
}

double allocatedBytes() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    return double(__sanitizer_get_current_allocated_bytes());
#elif defined(__GLIBC__)
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd);
#else
    return 0;
#endif
}

} // namespace

QString flawIn(const Document& document) {
    const Scene& scene = *document.scene();
    if (const auto problem = validate(scene))
        return "the scene is invalid: " + QString::fromStdString(problem->text().str());
    if (!document.problem() && document.draft() != scene)
        return "the controls show another scene, and no problem";
    const ViewState& view = document.view();
    if (!isFiniteOrbit(view.orbit) || !isFiniteOrbit(view.pixelZoom) ||
        !(view.position >= 0 && view.position <= stageCount - 1))
        return "the view is not finite";
    if (fittedTo(view, scene) != view || view.selection.object >= document.draft().objects.size())
        return "something is selected that the scene does not have";
    const Chain& chain = document.chain();
    std::vector<Mat4> matrices{chain.view, chain.projection, chain.glProjection, chain.viewport};
    matrices.insert(matrices.end(), chain.models.begin(), chain.models.end());
    if (!std::ranges::all_of(matrices, [](const Mat4& matrix) { return isFinite(matrix); }))
        return "a matrix is not finite";
    return {};
}

QString flawIn(const PanelPicture& picture) {
    if (!std::ranges::all_of(picture.solids, isFinitePass, &PanelPicture::Solid::pass) ||
        (picture.readBack && !isFinitePass(picture.readBack->pass)))
        return "a pass is not finite";
    for (const Shot::Placed& placed : picture.shot.objects) {
        if (!isFinite(placed.pictureFromModel))
            return "a shot is not finite";
    }
    NanSieve sieve;
    QPainter painter(&sieve);
    picture.paintStrokes(painter);
    return sieve.caught;
}

QString flawInPaintingOf(QWidget& widget) {
    NanSieve sieve;
    widget.render(&sieve);
    return sieve.caught;
}

Holdings Holdings::now(const Document& document) {
    QList<QObject*> all = document.findChildren<QObject*>();
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->parent() == nullptr)
            all << window << window->findChildren<QObject*>();
    }
    Holdings holdings{.objects = int(all.size()), .megabytes = allocatedBytes() / 1e6};
    for (const QObject* object : all)
        ++holdings.objectsByClass[object->metaObject()->className()];
    return holdings;
}

} // namespace pipelens::test
