// What a user does with files, for tests.
#pragma once

#include "tests/support/scratch.h"
#include "tests/window/window_user.h"

namespace pipelens::test {

class WindowFiles : public WindowTest, public Scratch {
protected:
    void drop(const QStringList& paths) {
        dropOn(window, paths);
        settle();
    }
    void answer(QMessageBox::StandardButton button) {
        whenAsked<QMessageBox>(window, [button](QMessageBox& box) { box.button(button)->click(); });
    }
    void pick(const QString& file) {
        whenAsked<QFileDialog>(window, [file](QFileDialog& dialog) {
            partOf<QLineEdit>(dialog, "fileNameEdit").setText(file);
            static_cast<QDialog&>(dialog).accept();
        });
    }
};

} // namespace pipelens::test
