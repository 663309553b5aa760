#include "ui/widgets/window/sitting.h"

#include "core/io/translate.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/window/docks.h"
#include "ui/widgets/window/files/scene_files.h"
#include "ui/widgets/window/presenter.h"
#include "ui/widgets/window/user_settings.h"

#include <QScreen>

namespace pipelens {
namespace {

constexpr int titleBarAllowance = 40;

} // namespace

Sitting::Sitting(const QString& fileOrEmpty) {
    const QSettings settings = userSettings();
    installLanguage(settings.value("language").toString());
    const int theme = std::clamp(settings.value("theme").toInt(), 0, int(Theme::Kind::HighContrast));
    document_.setTheme(Theme::of(Theme::Kind(theme)));
    makeWindow(false);
    if (!fileOrEmpty.isEmpty())
        window_->open(fileOrEmpty);
    lessonRecovery_.offer(*window_);
    sceneRecovery_.offer(*window_);
}

Sitting::~Sitting() {
    rememberLayout();
}

void Sitting::makeWindow(bool presenting) {
    auto window = std::make_unique<MainWindow>(document_);
    const QSettings settings = userSettings();
    const QSize room = window->screen()->availableSize();
    if (!window->restoreGeometry(settings.value("window/geometry").toByteArray()) &&
        (window->width() > room.width() || window->height() + titleBarAllowance > room.height())) {
        window->resize(window->size().boundedTo(room));
        window->setWindowState(Qt::WindowMaximized);
    }
    window->docks().restore(settings.value("window/docks").toMap());
    connect(window.get(), &MainWindow::languageChosen, this,
            [this](const QString& code) { newLanguage_.run([=, this] { switchLanguage(code); }); });
    if (window_)
        window->files().setOrigin(window_->files().origin());
    window->presenter().setPresenting(presenting);
    // The new window is shown before the old one goes, or the program would end for want of windows.
    window->show();
    window_ = std::move(window);
}

void Sitting::rememberLayout() const {
    window_->presenter().setPresenting(false);
    QSettings settings = userSettings();
    settings.setValue("window/geometry", window_->saveGeometry());
    settings.setValue("window/docks", window_->docks().save());
    settings.setValue("theme", int(document_.theme().kind));
}

void Sitting::switchLanguage(const QString& code) {
    userSettings().setValue("language", code);
    const QString before = currentLanguage();
    installLanguage(code);
    if (currentLanguage() == before)
        return;
    const bool presenting = window_->presenter().presenting();
    rememberLayout();
    makeWindow(presenting);
    Course::of(document_).followLanguage();
}

} // namespace pipelens
