#include "ui/widgets/window/files/background_load.h"

#include "core/io/scene/png_scene.h"
#include "core/io/translate.h"
#include "core/pipeline/submit.h"
#include "ui/export/equipped_loading.h"
#include "ui/widgets/controls/small_parts.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QImageReader>
#include <QLabel>
#include <QProgressDialog>
#include <QtConcurrentRun>

#include <atomic>

namespace pipelens {
namespace {

bool isPlainImage(const QString& path) {
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    if (!QImageReader::supportedImageFormats().contains(suffix) || !QFileInfo(path).isFile())
        return false;
    return !QImageReader(path).textKeys().contains(pngSceneKeyword);
}

decltype(Loaded::content) readContent(const BackgroundLoad::Request& request, Loading& loading) {
    using As = BackgroundLoad::As;
    if (request.as != As::Image) {
        // Qt sees only the text that stands before a PNG's pixels, so any PNG may yet have a scene.
        const bool image = request.as == As::SceneOrImage && isPlainImage(request.path);
        if (!image || request.path.endsWith(".png", Qt::CaseInsensitive)) {
            Result<SavedScene> saved = openScene(request.path, loading);
            if (saved && loading.proceed(1))
                warmUp(std::make_shared<const Scene>(saved->scene));
            if (saved)
                return std::move(*saved);
            if (!image || !loading.missingMesh.isEmpty())
                return saved.problem();
        }
    }
    const Result<TexturePtr> texture = readTexture(request.path, loading);
    if (!texture)
        return texture.problem();
    return *texture;
}

} // namespace

struct BackgroundLoad::Progress {
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;
};

BackgroundLoad::BackgroundLoad(QWidget& window) : window_(window) {
    connect(&poll_, &QTimer::timeout, this, &BackgroundLoad::showProgress);
}

BackgroundLoad::~BackgroundLoad() {
    cancel();
}

void BackgroundLoad::start(const Request& request, std::function<void(const Loaded&)> done) {
    cancel();
    progress_ = std::make_shared<Progress>();
    name_ = QFileInfo(request.path).fileName();
    poll_.start(400); // a quick load shows no dialog

    auto* watcher = new QFutureWatcher<Loaded>(this);
    connect(watcher, &QFutureWatcherBase::finished, this,
            [this, watcher, progress = progress_, done = std::move(done)] {
                if (!progress->cancelled) {
                    cancel();
                    delivery_.run([done, loaded = watcher->future().takeResult()] { done(loaded); });
                }
                watcher->deleteLater();
            });
    watcher->setFuture(QtConcurrent::run([request, progress = progress_] {
        Loading loading = equippedLoading();
        loading.located = request.located;
        loading.progress = [progress](double fraction) {
            progress->fraction = fraction;
            return !progress->cancelled;
        };
        auto content = readContent(request, loading);
        return Loaded{std::move(content), loading.warnings, loading.missingMesh};
    }));
}

void BackgroundLoad::cancel() {
    poll_.stop();
    delivery_.cancel();
    if (progress_)
        std::exchange(progress_, nullptr)->cancelled = true;
    if (dialog_ != nullptr) {
        dialog_->hide();
        std::exchange(dialog_, nullptr)->deleteLater();
    }
}

void BackgroundLoad::showProgress() {
    if (dialog_ == nullptr) {
        dialog_ = new QProgressDialog(&window_);
        dialog_->setLabel(plainLabel(Tr::tr("Opening %1…").arg(name_)));
        dialog_->setAutoReset(false);
        dialog_->setMinimumWidth(360);
        connect(dialog_, &QProgressDialog::canceled, this, &BackgroundLoad::cancel);
        dialog_->show();
        poll_.start(50);
    }
    dialog_->setValue(int(100 * progress_->fraction));
}

} // namespace pipelens
