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
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(path);
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &release);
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
