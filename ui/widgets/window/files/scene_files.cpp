#include "ui/widgets/window/files/scene_files.h"

#include "core/io/lesson/lesson_file.h"
#include "core/io/mesh/mesh_file.h"
#include "core/io/translate.h"
#include "core/scene/starter.h"
#include "ui/document/document.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/window/files/file_dialogs.h"
#include "ui/widgets/window/shape_menu.h"
#include "ui/widgets/window/user_settings.h"

#include <QDir>
#include <QImageReader>
#include <QMessageBox>
#include <QPushButton>
#include <QUndoStack>

namespace pipelens {
namespace {

constexpr int recentFileCount = 10;
constexpr std::size_t warningsShown = 5;

QString lowerSuffix(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QStringList imageSuffixes() {
    QStringList suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        suffixes << QString::fromLatin1(format);
    return suffixes;
}

QString warningLines(const std::vector<Text>& warnings) {
    QStringList lines;
    for (const Text& warning : std::span(warnings).first(std::min(warnings.size(), warningsShown)))
        lines << toQString(warning);
    if (warnings.size() > warningsShown)
        lines << Tr::tr("… and %1 more").arg(warnings.size() - warningsShown);
    return lines.join('\n');
}

} // namespace

void noteRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    userSettings().setValue("recentFiles", paths.mid(0, recentFileCount));
}

QStringList recentFiles() {
    return userSettings().value("recentFiles").toStringList();
}

SceneFiles::SceneFiles(Document& document, QWidget& window)
    : document_(document), window_(window), load_(window) {
    connect(&document.ownHistory(), &QUndoStack::cleanChanged, this, &SceneFiles::showTitle);
    connect(&Course::of(document), &Course::changed, this, &SceneFiles::showTitle);
    connect(&document, &Document::textureFileRequested, this, &SceneFiles::chooseTexture,
            Qt::QueuedConnection);
    showTitle();
}

void SceneFiles::setOrigin(const Origin& origin) {
    origin_ = origin;
    showTitle();
}

void SceneFiles::showTitle() {
    const Course& course = Course::of(document_);
    QString name = course.lesson() != nullptr ? course.lesson()->title.shown().simplified()
                                              : QFileInfo(origin_.path).fileName();
    if (name.isEmpty())
        name = Tr::tr("Untitled");
    window_.setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Pipelens");
    window_.setWindowModified(course.modified() || !document_.ownHistory().isClean());
}

void SceneFiles::load(const BackgroundLoad::Request& request,
                      const std::function<void(const SavedScene&)>& take) {
    load_.start(request, [=, this](const Loaded& loaded) {
        if (const auto* saved = std::get_if<SavedScene>(&loaded.content)) {
            take(*saved);
            emit document_.messagePosted(warningLines(loaded.warnings));
        } else if (const auto* image = std::get_if<TexturePtr>(&loaded.content)) {
            applyTexture(request.path, *image);
        } else if (!loaded.missingMesh.isEmpty()) {
            offerToLocate(loaded, request, take);
        } else {
            fileMessage(window_, toQString(std::get<Problem>(loaded.content)), QMessageBox::Ok)->open();
        }
    });
}

void SceneFiles::offerToLocate(const Loaded& loaded, BackgroundLoad::Request request,
                               const std::function<void(const SavedScene&)>& take) {
    QMessageBox* box =
        fileMessage(window_, toQString(std::get<Problem>(loaded.content)), QMessageBox::Cancel);
    box->addButton(Tr::tr("Locate…"), QMessageBox::AcceptRole)->setObjectName("locate");
    const auto locate = [this, request = std::move(request), take, missing = loaded.missingMesh]() mutable {
        const QString found =
            chooseFileToOpen(window_, Tr::tr("Where is %1?").arg(QFileInfo(missing).fileName()),
                             Tr::tr("Meshes"), meshSuffixes());
        if (found.isEmpty())
            return;
        request.located[missing] = found;
        load(request, take);
    };
    connect(box->findChild<QPushButton*>("locate"), &QPushButton::clicked, this,
            [this, locate] { QTimer::singleShot(0, this, locate); });
    box->open();
}

void SceneFiles::open(const QString& path) {
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (isLessonFile(whole)) {
        Course::of(document_).load(whole);
        noteRecentFile(whole);
        return;
    }
    load({whole}, [this, whole](const SavedScene& saved) {
        if (!mayDiscard())
            return;
        document_.reset(saved.scene, saved.view);
        setOrigin({whole, lowerSuffix(whole) == "pipelens",
                   saved.scene.embedded ? FileLinks::Embedded : FileLinks::Relative});
        noteRecentFile(whole);
    });
}

void SceneFiles::openOneOf(const QStringList& paths) {
    const auto rank = [](const QString& path) {
        return lowerSuffix(path) == "pipelens" || isLessonFile(path) ? 0
               : meshSuffixes().contains(lowerSuffix(path))          ? 1
                                                                     : 2;
    };
    if (!paths.isEmpty())
        open(*std::ranges::min_element(paths, {}, rank));
}

void SceneFiles::recover(const QString& path, const std::function<void()>& taken) {
    load({path, BackgroundLoad::As::Scene}, [this, taken](const SavedScene& saved) {
        if (!mayDiscard())
            return;
        document_.reset(saved.scene, saved.view);
        document_.ownHistory().resetClean();
        setOrigin({.links = saved.scene.embedded ? FileLinks::Embedded : FileLinks::Relative});
        taken();
    });
}

void SceneFiles::add(const QString& path) {
    load({path, BackgroundLoad::As::Scene},
         [this](const SavedScene& saved) { addObjectsOf(document_, saved.scene); });
}

void SceneFiles::useAsTexture(const QString& path) {
    load({QDir::cleanPath(QFileInfo(path).absoluteFilePath()), BackgroundLoad::As::Image}, {});
}

void SceneFiles::applyTexture(const QString& path, const TexturePtr& image) {
    document_.edit(Tr::tr("Texture"), [&](Scene& scene) {
        Object& object = scene.objects[document_.selection().object];
        object.texture = TextureKind::File;
        object.textureFile = path.toStdString();
        object.image = image;
    });
}

void SceneFiles::chooseAndOpen() {
    const QString path = chooseFileToOpen(window_, Tr::tr("Open…"), Tr::tr("Scenes and meshes"),
                                          meshSuffixes() << "pipelens"
                                                         << "pipelesson"
                                                         << "png");
    if (!path.isEmpty())
        open(path);
}

void SceneFiles::chooseAndAdd() {
    const QString path = chooseFileToOpen(window_, Tr::tr("Add to scene"), Tr::tr("Scenes and meshes"),
                                          meshSuffixes() << "pipelens");
    if (!path.isEmpty())
        add(path);
}

void SceneFiles::chooseTexture() {
    const QString path = chooseFileToOpen(window_, Tr::tr("Texture"), Tr::tr("Images"), imageSuffixes());
    if (!path.isEmpty())
        useAsTexture(path);
}

void SceneFiles::startAfresh() {
    if (!mayDiscard())
        return;
    load_.cancel();
    document_.reset(starterScene());
    setOrigin({});
}

void SceneFiles::showShape(const Shape& shape) {
    // Looking through the shapes is not work that anyone wants to be asked to save.
    const bool untouched = !document_.borrowed() && document_.ownHistory().isClean() && !origin_.saveable;
    showScene(document_, shapeScene(shape));
    if (untouched) {
        document_.ownHistory().setClean();
        setOrigin({});
    }
}

bool SceneFiles::save() {
    if (document_.borrowed())
        return saveAs(FileLinks::Relative);
    return origin_.saveable ? saveTo(origin_.path, origin_.links) : saveAs(origin_.links);
}

bool SceneFiles::saveAs(FileLinks links) {
    const QString name = origin_.path.isEmpty() || document_.borrowed()
                             ? QString("scene")
                             : QFileInfo(origin_.path).completeBaseName();
    const QString path = chooseFileToSave(window_, name, Tr::tr("Scenes"), "pipelens");
    return !path.isEmpty() && saveTo(path, links);
}

bool SceneFiles::saveTo(const QString& path, FileLinks links) {
    if (!tellOutcome(document_, window_, path,
                     saveScene({*document_.scene(), document_.view()}, path, links)))
        return false;
    if (!document_.borrowed()) {
        document_.ownHistory().setClean();
        setOrigin({path, true, links});
    }
    noteRecentFile(path);
    return true;
}

bool SceneFiles::mayDiscard() {
    if (document_.ownHistory().isClean())
        return true;
    const int answer = fileMessage(window_, Tr::tr("Your scene has changes that are not saved."),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel)
                           ->exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    document_.giveBack();
    return save();
}

} // namespace pipelens
