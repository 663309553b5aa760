#include "ui/widgets/window/files/recovery.h"

#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/window/files/scene_files.h"
#include "ui/widgets/window/main_window.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUndoStack>
#include <QUuid>

namespace pipelens {
namespace {

/// Null while a running program holds it.
std::unique_ptr<QLockFile> lockCopy(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // a lock is stale when its process has gone, however old it is
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(Document& document, Of work)
    : document_(document), work_(work), path_(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) +
                                              (work == Of::Scene ? ".pipelens" : ".pipelesson")) {
    job_.emplace([this](const std::optional<Problem>& problem) {
        if (problem && !std::exchange(warned_, true))
            emit document_.messagePosted(
                Tr::tr("No copy can be kept in case of a crash: %1").arg(toQString(*problem)));
    });
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::keepCopy);
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start(1000);
    };
    if (work == Of::Scene) {
        connect(&document.ownHistory(), &QUndoStack::indexChanged, this, schedule);
        connect(&document.ownHistory(), &QUndoStack::cleanChanged, this, schedule);
    } else {
        connect(&Course::of(document), &Course::changed, this, schedule);
    }
}

Recovery::~Recovery() {
    job_.reset(); // waits for a write in progress
    QFile::remove(path_);
}

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Pipelens/recovery";
}

Recovery::Write Recovery::unsavedWork() const {
    if (const Course& course = Course::of(document_); work_ == Of::Lesson && course.modified())
        return [path = path_, lesson = *course.lesson()] { return saveLesson(lesson, path); };
    if (work_ == Of::Lesson || document_.ownHistory().isClean())
        return {};
    return [path = path_, saved = SavedScene{*document_.ownScene(), document_.ownView()}] {
        return saveScene(saved, path, saved.scene.embedded ? FileLinks::Embedded : FileLinks::Relative);
    };
}

void Recovery::keepCopy() {
    const Write unsaved = unsavedWork();
    if (unsaved && !lock_) {
        QDir().mkpath(folder());
        lock_ = lockCopy(path_);
    }
    job_->request(
        [unsaved, path = path_] {
            if (unsaved)
                return unsaved();
            QFile::remove(path);
            return std::optional<Problem>();
        },
        true);
}

void Recovery::offer(MainWindow& window) {
    const QString news = work_ == Of::Scene
                             ? Tr::tr("Pipelens ended with an unsaved scene, last changed %1.")
                             : Tr::tr("Pipelens ended with an unsaved lesson, last changed %1.");
    for (const QFileInfo& copy :
         QDir(folder()).entryInfoList({"*." + QFileInfo(path_).suffix()}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<QLockFile> lock = lockCopy(copy.filePath());
        if (!lock)
            continue;
        auto* box = new QMessageBox(QMessageBox::Question, "Pipelens",
                                    news.arg(QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
                                    QMessageBox::Discard, &window);
        box->setAttribute(Qt::WA_DeleteOnClose);
        QPushButton* restore = box->addButton(Tr::tr("Restore"), QMessageBox::AcceptRole);
        restore->setObjectName("restore");
        box->setDefaultButton(restore);
        box->addButton(Tr::tr("Later"), QMessageBox::RejectRole);

        // The copy becomes this program's own, so that it is on the disk at every moment.
        const auto adopt = [this, lock, path = copy.filePath()] {
            lock_ = lock_ ? std::move(lock_) : lockCopy(path_);
            QFile::remove(path_);
            QFile::rename(path, path_);
        };
        connect(restore, &QPushButton::clicked, box, [this, &window, adopt, path = copy.filePath()] {
            if (work_ == Of::Scene)
                window.files().recover(path, adopt);
            else
                Course::of(document_).recover(path, adopt);
        });
        connect(box->button(QMessageBox::Discard), &QPushButton::clicked, box,
                [path = copy.filePath()] { QFile::remove(path); });
        box->open();
        return;
    }
}

} // namespace pipelens
