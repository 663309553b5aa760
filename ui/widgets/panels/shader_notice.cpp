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

namespace pipelens {
namespace {

constexpr int comparedSide = 480;
/// The share of the pixels that may differ beyond those at which the built-in shaders differ too.
constexpr double toleratedShare = 0.001;

} // namespace

ShaderNotice::ShaderNotice(Document& document, PanelPair& panels)
    : document_(document), panels_(panels), job_([this](const CpuPicture& byCpu) { compare(byCpu); }) {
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
    } else if (std::exchange(compared_, scene).lock() != scene) {
        job_.request(
            [scene] {
                const Vec2 shape =
                    Vec2(scene->viewport) / double(std::max(scene->viewport.x, scene->viewport.y));
                const Size size = glm::max(Size(shape * double(comparedSide)), 1);
                const RenderPass pass = solidPass(cameraShot(scene, {}, size), size);
                return CpuPicture{pass, rasterize(pass)};
            },
            true);
    }
}

void ShaderNotice::compare(const CpuPicture& byCpu) {
    if (byCpu.pass.shaders != document_.scene()->shaders || !compiles()) {
        compared_.reset();
        return;
    }
    const ImageComparison edited = compareImages(byCpu.image, toImage(renderWithGl(byCpu.pass)));
    bool matches = edited.agreement() >= 1 - toleratedShare;
    if (!matches) {
        // Where surfaces z-fight, even the built-in shaders can disagree.
        RenderPass plain = byCpu.pass;
        plain.shaders = {};
        matches = edited.agreement() >=
                  compareImages(byCpu.image, toImage(renderWithGl(plain))).agreement() - toleratedShare;
    }
    say((matches ? Tr::tr("The edited shader matches the CPU's picture: %1% of the pixels agree.")
                 : Tr::tr("The edited shader no longer matches the CPU's picture: %1% of the pixels agree."))
            .arg(QString::fromStdString(agreementPercent(edited))),
        !matches);
}

void ShaderNotice::say(const QString& words, bool warning) {
    if (words == text())
        return;
    setText(words);
    setStyleSheet(warning ? "background: #ffe9b8; color: #402a00" : "");
    setVisible(!words.isEmpty());
}

} // namespace pipelens
