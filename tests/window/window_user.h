// What a user does to the window, for tests.
#pragma once

#include "ui/document/document.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/window/files/scene_files.h"
#include "ui/widgets/window/main_window.h"

#include <QTest>
#include <QtWidgets>
#include <gtest/gtest.h>

namespace pipelens::test {

/// The one of that name that can be seen, or else the first.
template <class Part>
Part& partOf(const QObject& owner, QAnyStringView name = {}) {
    const QList<Part*> parts = owner.findChildren<Part*>(name.toString());
    if (parts.isEmpty())
        throw std::runtime_error("nothing is named " + name.toString().toStdString());
    const auto seen = std::ranges::find_if(parts, [](const Part* part) { return part->isVisible(); });
    return seen != parts.end() ? **seen : *parts.first();
}

inline void typeInto(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

inline void dropOn(QWidget& window, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    using Place = std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF>;
    QDragEnterEvent enter(Place(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
}

/// Does something to the next modal dialog of that kind, which may hold the caller in its own event loop.
template <class Dialog>
void whenAsked(QObject& scope, std::function<void(Dialog&)> answer) {
    auto* timer = new QTimer(&scope);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer = std::move(answer)] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            answer(*dialog);
        }
    });
    timer->start(10);
}

class WindowTest : public testing::Test {
protected:
    void SetUp() override {
        document.reset(
            shapeScene({})); // its camera on the z axis makes for numbers that can be worked by hand
        window.show();
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    template <class Part = QWidget>
    Part& part(QAnyStringView name) {
        return partOf<Part>(window, name);
    }
    void click(const QString& name) {
        QCoreApplication::processEvents();
        QTest::mouseClick(&part(name), Qt::LeftButton, {}, QPoint(8, part(name).height() / 2));
    }
    void choose(const QString& action) { part<QAction>(action).trigger(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }
    /// Waits for loads, animations and stage moves.
    void settle() {
        ASSERT_TRUE(QTest::qWaitFor(
            [&] { return !window.files().busy() && !document.movingStage() && !document.animating(); },
            60000));
    }

    /// Waits until both panels show the document as it is now.
    void waitForPictures() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return partOf<PanelPair>(window).upToDate(); }, 60000));
    }

    Document document;
    MainWindow window{document};
};

} // namespace pipelens::test
