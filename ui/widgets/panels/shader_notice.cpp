#include "ui/widgets/panels/shader_notice.h"

#include "core/io/translate.h"
#include "core/pipeline/submit.h"
#include "core/raster/rasterizer.h"
#include "ui/document/document.h"
#include "ui/gl/gl_renderer.h"
#include "ui/gl/image_decoding.h"
#include "ui/gl/offscreen.h"
#include "ui/paint/pixels/pixel_views.h"
#include "ui/widgets/panels/panel_pair.h"

#include <QUndoStack>

namespace pipelens {
namespace {

constexpr int comparedSide = 480;
/// The share of the pixels that may differ beyond those at which the built-in shaders differ too.
constexpr double toleratedShare = 0.001;

} // namespace

ShaderNotice::ShaderNotice(Document& document, PanelPair& panels)
    : document_(document), panels_(panels),
      job_([this](const Comparison& comparison) { report(comparison); }) {
    setObjectName("shaderNotice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMargin(4);
    hide();
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &ShaderNotice::check);
    const auto schedule = [this] {
        if (document_.scene()->shaders == ShaderSources())
            say({}, false);
        else if (!delay_.isActive())
            delay_.start();
    };
    connect(&document, &Document::sceneChanged, this, schedule);
    connect(&panels, &PanelPair::solidPainted, this, schedule);
    schedule();
}

bool ShaderNotice::compiles() const {
    return panels_.renderer() != nullptr && panels_.renderer()->shaderErrors().empty();
}

void ShaderNotice::check() {
    const ScenePtr& scene = document_.scene();
    if (scene->shaders == ShaderSources())
        return;
    if (!glAvailable()) {
        say(Tr::tr("Without OpenGL, this scene's edited shaders do not run."), true);
    } else if (panels_.renderer() != nullptr && !compiles()) {
        compared_.reset();
        say(Tr::tr("The edited shader does not compile. The last good one is drawing."), true);
    } else if (document_.borrowed() && !document_.undoStack().canUndo()) {
        say({}, false); // a lesson's own shader, which nobody here has edited
    } else if (std::exchange(compared_, scene).lock() != scene) {
        prepareWorkerGl();
        job_.request([scene] { return compare(scene); }, true);
    }
}

ShaderNotice::Comparison ShaderNotice::compare(const ScenePtr& scene) {
    const Vec2 shape = Vec2(scene->viewport) / double(std::max(scene->viewport.x, scene->viewport.y));
    const Size size = glm::max(Size(shape * double(comparedSide)), 1);
    RenderPass pass = solidPass(cameraShot(scene, {}, size), size);
    const Image byCpu = rasterize(pass);
    const ImageComparison edited = compareImages(byCpu, toImage(renderWithGl(pass)));
    // Where surfaces z-fight, even the built-in shaders can disagree.
    pass.shaders = {};
    const ImageComparison builtIn = compareImages(byCpu, toImage(renderWithGl(pass)));
    return {scene->shaders, edited.agreement() >= builtIn.agreement() - toleratedShare,
            agreementPercent(edited)};
}

void ShaderNotice::report(const Comparison& comparison) {
    if (comparison.shaders != document_.scene()->shaders || !compiles()) {
        compared_.reset();
        return;
    }
    say((comparison.matches
             ? Tr::tr("The edited shader matches the CPU's picture: %1% of the pixels agree.")
             : Tr::tr("The edited shader no longer matches the CPU's picture: %1% of the pixels agree."))
            .arg(QString::fromStdString(comparison.percent)),
        !comparison.matches);
}

void ShaderNotice::say(const QString& words, bool warning) {
    if (words == text())
        return;
    setText(words);
    QPalette colors;
    if (warning) {
        colors.setColor(QPalette::Window, 0xffe9b8);
        colors.setColor(QPalette::WindowText, 0x402a00);
    }
    setPalette(colors);
    setAutoFillBackground(warning);
    setVisible(!words.isEmpty());
}

} // namespace pipelens
