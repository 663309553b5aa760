#pragma once

#include "tests/support/numbers.h"

#include <QTemporaryDir>

namespace pipelens::test {

/// A temporary folder of good and broken files. While it lasts, the program opens and saves there.
class Playground {
public:
    Playground();
    ~Playground();
    Q_DISABLE_COPY_MOVE(Playground)

    /// Mostly one that fits the patterns, such as "*.obj". What the monkey saved is among them.
    QString fileToOpen(Dice& dice, const QStringList& patterns = {}) const;
    QString fileToSave(Dice& dice) const;
    /// Large enough for its pictures to be made on workers.
    [[nodiscard]] QString largeMesh() const { return folder_.filePath("large.obj"); }
    void removeSavedFiles() const;

private:
    void write(const QString& name, const QByteArray& bytes) const;

    QTemporaryDir folder_;
    QString folderBefore_;
    QStringList given_;
};

} // namespace pipelens::test
