#include "ui/widgets/window/files/scene_files.h"

#include "core/io/mesh/mesh_file.h"
#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/window/shape_menu.h"
#include "ui/widgets/window/user_settings.h"

#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QPushButton>
#include <QUndoStack>

namespace pipelens {
namespace {

constexpr int recentFileCount = 10;
constexpr std::size_t warningsShown = 5;

void noteRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    userSettings().setValue("recentFiles", paths.mid(0, recentFileCount));
}

QString lastFolder() {
    const QStringList paths = recentFiles();
    return paths.isEmpty() ? QDir::currentPath() : QFileInfo(paths.first()).path();
}

QString lowerSuffix(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QStringList imageSuffixes() {
    QStringList suffixes;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        suffixes << QString::fromLatin1(format);
    return suffixes;
}

QMessageBox* fileMessage(QWidget& window, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Pipelens", text, buttons, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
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

QStringList recentFiles() {
    return userSettings().value("recentFiles").toStringList();
}

SceneFiles::SceneFiles(Document& document, QWidget& window)
    : document_(document), window_(window), load_(window) {
    connect(&document.ownHistory(), &QUndoStack::cleanChanged, this, &SceneFiles::showTitle);
    connect(&document, &Document::textureFileRequested, this, &SceneFiles::chooseTexture,
            Qt::QueuedConnection);
    showTitle();
}

void SceneFiles::setOrigin(const Origin& origin) {
    origin_ = origin;
    showTitle();
}

void SceneFiles::showTitle() {
    const QString name = origin_.path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(origin_.path).fileName();
    window_.setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] – Pipelens");
    window_.setWindowModified(!document_.ownHistory().isClean());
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
        const QString found = choose(Tr::tr("Where is %1?").arg(QFileInfo(missing).fileName()),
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
        return lowerSuffix(path) == "pipelens" ? 0 : meshSuffixes().contains(lowerSuffix(path)) ? 1 : 2;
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

QString SceneFiles::choose(const QString& title, const QString& kind, const QStringList& suffixes) const {
    QStringList patterns;
    for (const QString& suffix : suffixes)
        patterns << "*." + suffix << "*." + suffix.toUpper();
    return QFileDialog::getOpenFileName(&window_, title, lastFolder(),
                                        kind + " (" + patterns.join(' ') + ");;" + Tr::tr("All files") +
                                            " (*)",
                                        nullptr, QFileDialog::HideNameFilterDetails);
}

void SceneFiles::chooseAndOpen() {
    const QString path = choose(Tr::tr("Open…"), Tr::tr("Scenes and meshes"),
                                meshSuffixes() << "pipelens"
                                               << "png");
    if (!path.isEmpty())
        open(path);
}

void SceneFiles::chooseAndAdd() {
    const QString path =
        choose(Tr::tr("Add to scene"), Tr::tr("Scenes and meshes"), meshSuffixes() << "pipelens");
    if (!path.isEmpty())
        add(path);
}

void SceneFiles::chooseTexture() {
    const QString path = choose(Tr::tr("Texture"), Tr::tr("Images"), imageSuffixes());
    if (!path.isEmpty())
        useAsTexture(path);
}

void SceneFiles::startAfresh() {
    if (!mayDiscard())
        return;
    load_.cancel();
    document_.reset(shapeScene({}));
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
    QFileDialog dialog(&window_, Tr::tr("Save as…"), QDir(lastFolder()).filePath(name + ".pipelens"),
                       Tr::tr("Scenes") + " (*.pipelens)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pipelens");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString chosen = dialog.selectedFiles().first();
    if (lowerSuffix(chosen) == "pipelens")
        return saveTo(chosen, links);
    // "week 1.2" has a suffix as far as the dialog knows, so it has not asked about "week 1.2.pipelens".
    const QString path = chosen + ".pipelens";
    const bool refused =
        QFileInfo::exists(path) && fileMessage(window_, Tr::tr("Replace %1?").arg(QFileInfo(path).fileName()),
                                               QMessageBox::Yes | QMessageBox::Cancel)
                                           ->exec() != QMessageBox::Yes;
    return !refused && saveTo(path, links);
}

bool SceneFiles::saveTo(const QString& path, FileLinks links) {
    if (const auto problem = saveScene({*document_.scene(), document_.view()}, path, links)) {
        fileMessage(window_, toQString(*problem), QMessageBox::Ok)->open();
        return false;
    }
    if (!document_.borrowed()) {
        document_.ownHistory().setClean();
        setOrigin({path, true, links});
    }
    noteRecentFile(path);
    emit document_.messagePosted(Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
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
