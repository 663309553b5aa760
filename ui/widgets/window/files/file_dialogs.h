// Asking for a file's name, and telling what became of it.
#pragma once

#include "core/base/result.h"

#include <QMessageBox>

#include <optional>

namespace pipelens {

class Document;

/// Its text is never read as markup. It deletes itself when it is closed.
QMessageBox* fileMessage(QWidget& window, const QString& text, QMessageBox::StandardButtons buttons);

/// Asks, and waits for Yes or Cancel.
bool confirmed(QWidget& window, const QString& question);
/// Whether there is no such file, or the user agrees to lose it.
bool mayReplace(QWidget& window, const QString& path);

QString savedMessage(const QString& path);
/// Posts that the file was saved, or shows why it was not. True if it was.
bool tellOutcome(Document& document, QWidget& window, const QString& path,
                 const std::optional<Problem>& problem);

// Each gives an empty path if the user cancels.
QString chooseFileToOpen(QWidget& window, const QString& title, const QString& kind,
                         const QStringList& suffixes);
/// The path ends in `suffix`, and the user has agreed to replace any file that is there.
QString chooseFileToSave(QWidget& window, const QString& name, const QString& kind, const QString& suffix);

} // namespace pipelens
