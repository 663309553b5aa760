#include "ui/widgets/window/files/file_dialogs.h"

#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/window/files/scene_files.h"

#include <QFileDialog>

namespace pipelens {
namespace {

QString lastFolder() {
    const QStringList paths = recentFiles();
    return paths.isEmpty() ? QDir::currentPath() : QFileInfo(paths.first()).path();
}

} // namespace

QMessageBox* fileMessage(QWidget& window, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Pipelens", text, buttons, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

bool confirmed(QWidget& window, const QString& question) {
    QMessageBox* box = fileMessage(window, question, QMessageBox::Yes | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Cancel);
    return box->exec() == QMessageBox::Yes;
}

bool mayReplace(QWidget& window, const QString& path) {
    return !QFileInfo::exists(path) ||
           confirmed(window, Tr::tr("Replace %1?").arg(QFileInfo(path).fileName()));
}

QString savedMessage(const QString& path) {
    return Tr::tr("Saved %1").arg(QDir::toNativeSeparators(path));
}

bool tellOutcome(Document& document, QWidget& window, const QString& path,
                 const std::optional<Problem>& problem) {
    if (problem)
        fileMessage(window, toQString(*problem), QMessageBox::Ok)->open();
    else
        emit document.messagePosted(savedMessage(path));
    return !problem;
}

QString chooseFileToOpen(QWidget& window, const QString& title, const QString& kind,
                         const QStringList& suffixes) {
    QStringList patterns;
    for (const QString& suffix : suffixes)
        patterns << "*." + suffix << "*." + suffix.toUpper();
    return QFileDialog::getOpenFileName(
        &window, title, lastFolder(), kind + " (" + patterns.join(' ') + ");;" + Tr::tr("All files") + " (*)",
        nullptr, QFileDialog::HideNameFilterDetails);
}

QString chooseFileToSave(QWidget& window, const QString& name, const QString& kind, const QString& suffix) {
    QFileDialog dialog(&window, Tr::tr("Save as…"), QDir(lastFolder()).filePath(name + '.' + suffix),
                       kind + " (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().first();
    if (QFileInfo(path).suffix().toLower() == suffix)
        return path;
    // "week 1.2" has a suffix as far as the dialog knows, so it has not asked about "week 1.2.pipelens".
    path += '.' + suffix;
    return mayReplace(window, path) ? path : QString();
}

} // namespace pipelens
