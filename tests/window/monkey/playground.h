#pragma once

#include "tests/support/numbers.h"
#include "tests/support/scratch.h"

namespace pipelens::test {

/// A temporary folder of good and broken files. While it lasts, the program opens and saves there.
class Playground : Scratch {
public:
    Playground();
    ~Playground();
    Q_DISABLE_COPY_MOVE(Playground)

    /// Mostly one that fits the patterns, such as "*.obj". What the monkey saved is among them.
    QString fileToOpen(Dice& dice, const QStringList& patterns = {}) const;
    QString fileToSave(Dice& dice) const;
    /// Large enough for its pictures to be made on workers.
    [[nodiscard]] QString largeMesh() const { return path("large.obj"); }
    void removeSavedFiles() const;

private:
    QString folderBefore_;
    QStringList given_;
};

} // namespace pipelens::test
