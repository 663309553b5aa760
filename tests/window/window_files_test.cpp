#include "tests/window/window_files_user.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/window/presenter.h"
#include "ui/widgets/window/sitting.h"
#include "ui/widgets/window/user_settings.h"

namespace pipelens::test {
namespace {

constexpr const char* oneTriangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

QStringList recoveryCopies() {
    return QDir(Recovery::folder()).entryList({"*.pipelens"});
}

} // namespace

TEST_F(WindowFiles, OpensADroppedMeshAndShowsItsWarnings) {
    drop({write("notes.txt", "hello"), write("ONE.OBJ", QByteArray("mtllib gone.mtl\n") + oneTriangleObj)});
    EXPECT_EQ(document.object().mesh->faceCount(), 1U);
    EXPECT_TRUE(part<QLabel>("notice").text().contains("gone.mtl"));
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_EQ(recentFiles().first(), path("ONE.OBJ"));
}

TEST_F(WindowFiles, ABrokenOrCancelledLoadKeepsTheScene) {
    const ScenePtr before = document.scene();
    drop({write("<b>broken.obj", "v 0 0 0\nf 1 2 3\n")});
    const auto& box = partOf<QMessageBox>(window);
    EXPECT_TRUE(box.text().contains("<b>broken.obj: line 2")) << qPrintable(box.text());
    EXPECT_EQ(box.textFormat(), Qt::PlainText);

    BackgroundLoad load(window);
    bool delivered = false;
    load.start({write("one.obj", oneTriangleObj)}, [&](const Loaded&) { delivered = true; });
    load.cancel();
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
    EXPECT_FALSE(delivered);
    EXPECT_EQ(document.scene(), before);
}

TEST_F(WindowFiles, AnImageBecomesTheTexture) {
    QImage image(4, 2, QImage::Format_RGB32);
    image.fill(Qt::red);
    ASSERT_TRUE(image.save(path("red.PNG"), "png"));
    drop({path("red.PNG")});
    ASSERT_TRUE(document.object().image);
    EXPECT_EQ(document.object().image->levels[0].size, Size(4, 2));
    choose("undo");
    EXPECT_FALSE(document.object().image);
}

TEST_F(WindowFiles, AsksBeforeUnsavedWorkIsLostAndNeverSavesOverAMesh) {
    const QString mesh = write("one.obj", oneTriangleObj);
    choose("shape:torus");
    drop({mesh}); // asks nothing
    document.set(parameter("camera.fov"), 61.0);
    answer(QMessageBox::Cancel);
    EXPECT_FALSE(window.close());

    answer(QMessageBox::Save);
    pick(path("week 1.2"));
    choose("new");
    EXPECT_EQ(document.scene()->camera.fov, 40);
    EXPECT_EQ(QFileInfo(mesh).size(), qint64(strlen(oneTriangleObj)));
    drop({path("week 1.2.pipelens")});
    EXPECT_EQ(document.scene()->camera.fov, 61);
}

TEST_F(WindowFiles, AFailedSaveLeavesTheWorkUnsaved) {
    document.set(parameter("camera.fov"), 61.0);
    EXPECT_FALSE(window.files().saveTo(path("no/such/folder.pipelens"), FileLinks::Relative));
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(WindowFiles, OffersToLocateAMissingMesh) {
    drop({write("lost.pipelens", R"({"version": 1, "objects": [{"mesh": {"file": "gone.obj"}}]})")});
    pick(write("found.obj", oneTriangleObj));
    click("locate");
    EXPECT_TRUE(QTest::qWaitFor([&] { return document.object().mesh->faceCount() == 1; }, 20000));
}

TEST_F(WindowFiles, AddedMeshesTravelInsideTheSavedScene) {
    pick(write("one.obj", oneTriangleObj));
    choose("addMesh");
    settle();
    choose("add:cube");
    EXPECT_EQ(document.object().name, "cube 2");
    EXPECT_EQ(part<QComboBox>("objects").count(), 3);

    pick(path("all"));
    choose("saveEmbedded");
    choose("new");
    ASSERT_TRUE(QFile::remove(path("one.obj")));
    drop({path("all.pipelens")});
    EXPECT_EQ(document.scene()->triangleCount(), 25U);
}

TEST(Sitting, OffersWhatACrashLeftButNotAnotherWindowsWork) {
    const QString left = Recovery::folder() + "/left.pipelens";
    {
        Sitting first({});
        first.document().set(parameter("camera.fov"), 77.0);
        ASSERT_TRUE(QTest::qWaitFor([] { return recoveryCopies().size() == 1; }, 20000));
        const Sitting second({});
        EXPECT_EQ(second.window().findChild<QMessageBox*>(), nullptr);
        ASSERT_TRUE(QFile::copy(Recovery::folder() + '/' + recoveryCopies().first(), left));
    }
    ASSERT_EQ(recoveryCopies(), QStringList{"left.pipelens"});
    {
        Sitting next({});
        partOf<QPushButton>(next.window(), "restore").click();
        ASSERT_TRUE(QTest::qWaitFor([&] { return next.document().scene()->camera.fov == 77; }, 20000));
        EXPECT_TRUE(next.window().isWindowModified());
        EXPECT_EQ(recoveryCopies().size(), 1);
    }
    EXPECT_TRUE(recoveryCopies().isEmpty());
}

TEST(Sitting, OffersTheLessonThatWasBeingWritten) {
    const QDir recovery(Recovery::folder());
    const auto copies = [&] { return QDir(recovery.path()).entryList({"*.pipelesson"}); };
    {
        Sitting first({});
        Course& course = Course::of(first.document());
        ASSERT_TRUE(course.capture({}));
        course.reword([](Lesson&, LessonStep& step) { step.text.byLanguage["en"] = "An hour's work"; });
        ASSERT_TRUE(QTest::qWaitFor([&] { return copies().size() == 1; }, 20000));
        ASSERT_TRUE(QFile::copy(recovery.filePath(copies().first()), recovery.filePath("left.pipelesson")));
    }
    {
        Sitting next({});
        const Course& course = Course::of(next.document());
        partOf<QPushButton>(next.window(), "restore").click();
        ASSERT_TRUE(QTest::qWaitFor([&] { return course.modified(); }, 20000));
        EXPECT_EQ(course.step().text.shown(), "An hour's work");
        EXPECT_TRUE(course.lesson()->path.isEmpty());
        EXPECT_EQ(copies().size(), 1);
    }
    EXPECT_TRUE(copies().isEmpty());
}

TEST(Sitting, RemembersItsLayoutAndChangesLanguageRoundTheSameWork) {
    {
        Sitting first({});
        first.window().showTool("sphere");
        first.document().set(parameter("camera.fov"), 77.0);
        const QPointer<MainWindow> english = &first.window();
        partOf<QAction>(first.window(), "language:ko").trigger();
        ASSERT_TRUE(QTest::qWaitFor([&] { return english.isNull(); }));
        EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel"), "취소");
        EXPECT_TRUE(first.window().isWindowModified());
        partOf<QAction>(first.window(), "language:en").trigger();
        QCoreApplication::processEvents();
    }
    EXPECT_EQ(Sitting({}).window().openTools(), QStringList{"sphere"});
    userSettings().clear();
}

TEST(Sitting, APresentedStepSurvivesAChangeOfLanguage) {
    {
        Sitting sitting({});
        Course& course = Course::of(sitting.document());
        course.load("order");
        ASSERT_TRUE(QTest::qWaitFor([&] { return course.lesson() != nullptr; }, 30000));
        sitting.window().presenter().setPresenting(true);
        course.goTo(6);
        for (const auto& [action, forearm] :
             {std::pair("language:zh", "前臂"), std::pair("language:en", "forearm")}) {
            const QPointer<MainWindow> old = &sitting.window();
            partOf<QAction>(sitting.window(), action).trigger();
            ASSERT_TRUE(QTest::qWaitFor([&] { return old.isNull(); }));
            QCoreApplication::processEvents();
            EXPECT_EQ(sitting.document().object().name, forearm);
            EXPECT_TRUE(partOf<QWidget>(sitting.window(), "arithmetic").isHidden());
            EXPECT_GT(partOf<QTextEdit>(sitting.window(), "lessonText").document()->defaultFont().pixelSize(),
                      20);
        }
    }
    userSettings().clear();
}

} // namespace pipelens::test
