#include "ui/widgets/window/files/file_dialogs.h"

#include "core/io/translate.h"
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
    const bool refused =
        QFileInfo::exists(path) && fileMessage(window, Tr::tr("Replace %1?").arg(QFileInfo(path).fileName()),
                                               QMessageBox::Yes | QMessageBox::Cancel)
                                           ->exec() != QMessageBox::Yes;
    return refused ? QString() : path;
}

} // namespace pipelens
