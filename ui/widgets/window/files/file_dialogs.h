// Asking for a file's name, and telling what became of it.
#pragma once

#include <QMessageBox>

namespace pipelens {

/// Its text is never read as markup. It deletes itself when it is closed.
QMessageBox* fileMessage(QWidget& window, const QString& text, QMessageBox::StandardButtons buttons);

// Each gives an empty path if the user cancels.
QString chooseFileToOpen(QWidget& window, const QString& title, const QString& kind,
                         const QStringList& suffixes);
/// The path ends in `suffix`, and the user has agreed to replace any file that is there.
QString chooseFileToSave(QWidget& window, const QString& name, const QString& kind, const QString& suffix);

} // namespace pipelens
