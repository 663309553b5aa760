// What a user does with files, for tests.
#pragma once

#include "tests/window/window_user.h"

namespace pipelens::test {

class WindowFiles : public WindowTest {
protected:
    QString write(const QString& name, const QByteArray& bytes) {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }
    void drop(const QStringList& paths) {
        dropOn(window, paths);
        settle();
    }
    void answer(QMessageBox::StandardButton button) {
        whenAsked<QMessageBox>(window, [button](QMessageBox& box) { box.button(button)->click(); });
    }
    void pick(const QString& path) {
        whenAsked<QFileDialog>(window, [path](QFileDialog& dialog) {
            partOf<QLineEdit>(dialog, "fileNameEdit").setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
    }

    QTemporaryDir folder;
};

} // namespace pipelens::test
