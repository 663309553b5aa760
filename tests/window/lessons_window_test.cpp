#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "core/teach/arithmetic/arithmetic.h"
#include "core/teach/mistakes.h"
#include "tests/window/window_files_user.h"
#include "ui/export/paper/lesson_text.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/panels/panel_pair.h"

namespace pipelens::test {
namespace {

constexpr const char* threeStepLesson = R"({"version": 1, "title": "Three",
    "scene": {"objects": [{"transforms": [{"rotate": 90, "axis": [0, 0, 1]}, {"translate": [1, 0, 0]}]}]},
    "steps": [{"title": "Lens", "text": "The FOV is **{camera.fov}**.", "set": {"camera.fov": 55}, "tools": ["depth"]},
              {"title": "Guess", "text": "{front} show.", "question": {"ask": "facing"}},
              {"title": "Move", "stage": "view", "animate": {"parameter": "camera.fov", "from": 90, "seconds": 0.3}}]})";

class Lessons : public WindowFiles {
protected:
    void awaitLesson() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !course.busy(); }, 60000));
    }
    void openThreeSteps() {
        drop({write("three.pipelesson", threeStepLesson)});
        awaitLesson();
    }
    std::string shownText() { return part<QTextEdit>("lessonText").toPlainText().toStdString(); }
    std::string label(const char* name) { return part<QLabel>(name).text().toStdString(); }
    QImage panel(const char* name) {
        waitForPictures();
        return part(name).grab().toImage();
    }
    void ask(int kind) {
        choose("showQuiz");
        part<QComboBox>("quizKind").setCurrentIndex(kind);
        click("quizAsk");
    }

    Course& course = Course::of(document);
};

TEST_F(Lessons, ACaptureTakesTheStageOnItsWayAndSaveSavesTheLesson) {
    document.goToStage(Stage::World);
    choose("captureStep");
    EXPECT_EQ(course.step().shown.view.position, double(Stage::World));
    EXPECT_TRUE(window.isWindowModified());
    document.set(parameter("camera.fov"), 71.0);
    answer(QMessageBox::Cancel);
    click("stepUpdate");
    EXPECT_NE(course.step().shown.scene.camera.fov, 71);
    answer(QMessageBox::Yes);
    click("stepUpdate");
    EXPECT_EQ(course.step().shown.scene.camera.fov, 71);
    pick(path("mine"));
    choose("save");
    EXPECT_TRUE(QFile::exists(path("mine.pipelesson")));
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Lessons, APresentedStepWithoutToolsHasTheWholeWidth) {
    openThreeSteps();
    press(Qt::Key_F5);
    EXPECT_TRUE(part("dock.depth").isVisible());
    course.goTo(2);
    EXPECT_FALSE(part("dock.properties").isVisible());
    press(Qt::Key_F4);
    EXPECT_TRUE(part("dock.properties").isVisible());
    choose("captureStep");
    EXPECT_EQ(course.step().tools, QStringList{"properties"});
    course.goTo(2);
    press(Qt::Key_F5);
    EXPECT_TRUE(part("dock.properties").isVisible());
}

TEST_F(Lessons, AFileThatLoadsBehindTheSaveDialogWaitsForIt) {
    const QString mesh = write("late.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const QString other = write("other.pipelesson", R"({"version": 1, "steps": [{"text": "alone"}]})");
    for (const QString& late : {mesh, other}) {
        openThreeSteps();
        ASSERT_TRUE(QFile::remove(path("three.pipelesson"))); // or the dialog would offer to replace it
        whenAsked<QFileDialog>(window, [&](QFileDialog& dialog) {
            QTest::qWait(300); // ample for so small a file
            partOf<QLineEdit>(dialog, "fileNameEdit").setText(path("kept"));
            static_cast<QDialog&>(dialog).accept();
        });
        window.open(late);
        choose("saveLessonAs");
        settle();
        awaitLesson();
        EXPECT_EQ(document.object().mesh->faceCount(), late == mesh ? 1 : 6);
        EXPECT_EQ(course.lesson() != nullptr ? course.lesson()->steps.size() : 0, late == mesh ? 0 : 1);

        Loading loading;
        const Result<Lesson> kept = openLesson(path("kept.pipelesson"), loading);
        ASSERT_TRUE(kept);
        EXPECT_EQ(kept->steps.size(), 3);
        ASSERT_TRUE(QFile::remove(path("kept.pipelesson")));
    }
}

TEST_F(Lessons, TheClickerSkipsNoWords) {
    drop({write("long.pipelesson", R"({"version": 1, "steps": [{"text": ")" +
                                       QByteArray("- item\\n").repeated(30) + R"("}, {"text": "two"}]})")});
    awaitLesson();
    QCoreApplication::processEvents();
    const QScrollBar& bar = *part<QTextEdit>("lessonText").verticalScrollBar();
    ASSERT_GT(bar.maximum(), 0);
    for (int presses = 0; presses < 30 && bar.value() < bar.maximum(); ++presses)
        press(Qt::Key_PageDown);
    EXPECT_EQ(bar.value(), bar.maximum());
    EXPECT_EQ(course.stepNumber(), 0U);
    press(Qt::Key_PageDown);
    EXPECT_EQ(shownText(), "two");
}

TEST_F(Lessons, TheEditorPointsOutAStalePictureAndAMistypedFigure) {
    choose("captureStep");
    EXPECT_EQ(label("editNote"), " ");
    document.set(parameter("camera.fov"), 71.0);
    EXPECT_TRUE(label("editNote").starts_with("The step does not have this picture"));
    choose("undo");
    part<QPlainTextEdit>("editStepText").setPlainText("{vertex.veiw}");
    EXPECT_TRUE(label("editNote").starts_with("{vertex.veiw} is not"));
}

TEST_F(Lessons, NoLaterStageGivesAnAnswerAway) {
    course.ask({Hidden::Vertex, Stage::View});
    const auto strip = [&](Stage stage) {
        ViewState view = document.view();
        view.position = double(stage);
        const Arithmetic sum = arithmeticOf(*document.scene(), document.chain(), view);
        return writtenSum(sum, 2);
    };

    EXPECT_EQ(std::ranges::count(strip(Stage::View), '?'), 1);
    EXPECT_EQ(std::ranges::count(strip(Stage::Clip), '?'), 5);
}

TEST_F(Lessons, NothingMakesTheWindowOutgrowASmallScreen) {
    window.resize(853, 460);
    openThreeSteps();
    for (const char* command : {"next", "next", "captureStep"}) {
        choose(command);
        QTest::qWait(50);
        EXPECT_EQ(window.size(), QSize(853, 460)) << command;
    }
}

TEST(BuiltInLessons, NameTheirObjectsInTheLanguage) {
    installLanguage("zh");
    const auto english = qScopeGuard([] { installLanguage("en"); });
    for (const QString& id : builtinLessonIds()) {
        Loading loading;
        const Result<Lesson> lesson = openLesson(id, loading);
        ASSERT_TRUE(lesson);
        for (const LessonStep& step : lesson->steps) {
            EXPECT_FALSE(validate(step.shown.scene));
            for (const Object& object : step.shown.scene.objects)
                EXPECT_FALSE(QString::fromStdString(object.name).contains(QRegularExpression("[a-z]{2}")))
                    << object.name;
        }
    }
}

TEST(LessonText, BoldMayTouchPunctuation) {
    QTextDocument text;
    text.setDefaultFont(Theme::of(Theme::Kind::Light).font());
    setLessonText(text, "**注意：**小牛。所谓**“矩阵”**就是 `a**b**c`");
    EXPECT_EQ(text.toPlainText(), "注意：小牛。所谓“矩阵”就是 a**b**c");
    QString bold;
    for (const QTextLayout::FormatRange& run : text.firstBlock().textFormats())
        bold += run.format.fontWeight() > QFont::Normal ? text.toPlainText().mid(run.start, run.length)
                                                        : QString();
    EXPECT_EQ(bold, "注意：“矩阵”");
}

TEST_F(Lessons, ClosingAToolEndsItsQuestionOrMistake) {
    ask(0);
    ASSERT_NE(document.view().hidden, Hidden::Nothing);
    part("dock.quiz").close();
    EXPECT_EQ(document.view().hidden, Hidden::Nothing);
    choose("showMistakes");
    document.set(parameter("mistake"), int(Mistake::Degrees));
    part("dock.mistakes").close();
    EXPECT_EQ(document.scene()->mistake, Mistake::None);
}

TEST_F(Lessons, AClickersKeyEntersTheNumberBeingTyped) {
    QWidget& field = part("camera.fov");
    field.setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_5);
    press(Qt::Key_7);
    EXPECT_NE(document.scene()->camera.fov, 57);
    press(Qt::Key_PageUp);
    EXPECT_EQ(document.scene()->camera.fov, 57);
}

TEST_F(Lessons, AClickerGoesThroughAndClosingGivesTheSceneBack) {
    document.set(parameter("camera.fov"), 33.0);
    window.showTool("texture");
    const ScenePtr own = document.scene();
    openThreeSteps();
    EXPECT_EQ(shownText(), "The FOV is 55.");
    EXPECT_EQ(window.openTools(), QStringList{"depth"});
    EXPECT_TRUE(part("lessonText").isVisible());
    document.set(parameter("camera.fov"), 61.0);
    EXPECT_EQ(shownText(), "The FOV is 61.");

    press(Qt::Key_PageDown);
    EXPECT_EQ(shownText(), "? show.");
    EXPECT_EQ(document.scene()->camera.fov, 40);
    press(Qt::Key_PageDown);
    EXPECT_EQ(shownText(), "1 show.");
    double widest = 0;
    const QObject watcher;
    QObject::connect(&document, &Document::sceneChanged, &watcher,
                     [&] { widest = std::max(widest, document.scene()->camera.fov); });
    press(Qt::Key_PageDown);
    settle();
    EXPECT_EQ(widest, 90);
    EXPECT_EQ(document.scene()->camera.fov, 40);
    press(Qt::Key_PageDown);
    EXPECT_EQ(document.view().stage(), Stage::View);
    QTest::keyClick(&part("lessonSteps"), Qt::Key_Home);
    EXPECT_EQ(shownText(), "The FOV is 55.");

    click("lessonClose");
    EXPECT_EQ(document.scene(), own);
    EXPECT_TRUE(document.undoStack().canUndo());
    EXPECT_EQ(window.openTools(), QStringList{"texture"});
    EXPECT_FALSE(part("lesson").isVisible());
}

TEST_F(Lessons, TheGalleryOpensOneFromTheKeyboard) {
    choose("lessonGallery");
    auto& list = partOf<QListWidget>(part("gallery"));
    ASSERT_EQ(list.count(), builtinLessonIds().size());
    const auto thumbnailIsDrawn = [&] {
        const QImage image = list.item(0)->icon().pixmap(list.iconSize()).toImage();
        return image.pixel(image.rect().center()) != image.pixel(0, 0);
    };
    EXPECT_TRUE(QTest::qWaitFor(thumbnailIsDrawn, 60000));
    QTest::keyClick(&list, Qt::Key_Return);
    awaitLesson();
    ASSERT_NE(course.lesson(), nullptr);
    EXPECT_EQ(course.lesson()->id, builtinLessonIds().first());
}

TEST_F(Lessons, ABrokenFileLeavesTheOpenLesson) {
    openThreeSteps();
    drop({write("broken.pipelesson", R"({"version": 1, "steps": [{"stage": "nowhere"}]})")});
    awaitLesson();
    EXPECT_TRUE(partOf<QMessageBox>(window).text().contains("steps[0]"));
    EXPECT_EQ(shownText(), "The FOV is 55.");
}

TEST_F(Lessons, ATeacherMakesOneAndIsAskedBeforeLosingIt) {
    const ScenePtr own = document.scene();
    for (const char* title : {"First", "Second", "Third"}) {
        choose("captureStep");
        QTest::keyClicks(&part("editStepTitle"), title);
        QTest::keyClicks(&part("editStepText"), "FOV {camera.fov}");
        document.set(parameter("camera.fov"), document.scene()->camera.fov + 10);
    }
    click("stepEarlier");
    click("lessonPrevious");
    answer(QMessageBox::Yes);
    click("stepDelete");
    answer(QMessageBox::Cancel);
    EXPECT_FALSE(window.close());

    answer(QMessageBox::Save);
    pick(path("mine"));
    click("lessonClose");
    EXPECT_EQ(document.scene(), own);
    Loading loading;
    const Result<Lesson> saved = openLesson(path("mine.pipelesson"), loading);
    ASSERT_TRUE(saved) << saved.problem().text().str();
    QStringList steps;
    for (const LessonStep& step : saved->steps)
        steps << step.title.shown() + ": " +
                     withFigures(step.text.shown(), step.shown.scene, step.shown.view);
    EXPECT_EQ(steps.join(", ").toStdString(), "Third: FOV 60, Second: FOV 50");
}

TEST_F(Lessons, TextCannotFetchAnything) {
    QTextDocument text;
    text.setDefaultFont(Theme().font());
    setLessonText(
        text, "![a](logo.png) [![b](logo.png)](other.pipelesson) <img src=\"logo.png\"> [link](notes.txt)\n\n"
              "|x|\n|-|\n|![c](logo.png)|");
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& run : block.textFormats())
            EXPECT_FALSE(run.format.isImageFormat() || run.format.isAnchor()) << block.text().toStdString();
    }
    EXPECT_TRUE(text.toPlainText().contains("<img src=\"logo.png\"> link"));
}

TEST_F(Lessons, AMistakeThatTheSceneHidesOffersAnother) {
    choose("showMistakes");
    const ScenePtr cube = document.scene();
    part<QListWidget>("mistakeList").setCurrentRow(int(Mistake::DivideBeforeClip));
    EXPECT_TRUE(QTest::qWaitFor([&] { return label("mistakeAdvice").ends_with("behind the eye."); }, 60000));
    click("mistakeExample");
    EXPECT_TRUE(QTest::qWaitFor([&] { return part("mistakeAdvice").isHidden(); }, 60000));
    panel("wirePanel");
    EXPECT_EQ(label("solidPanelTitle"), "✓ Right");
    EXPECT_EQ(label("wirePanelTitle"), "✗ Wrong: Dividing before clipping");
    choose("undo");
    choose("undo");
    EXPECT_EQ(*document.scene(), *cube);
}

TEST_F(Lessons, AnEmptyPictureOffersItsFix) {
    EXPECT_FALSE(part("remedy").isVisible());
    document.set(parameter("camera.far"), 3.0);
    ASSERT_TRUE(part("remedy").isVisible());
    click("remedy");
    EXPECT_GT(document.scene()->camera.farPlane, 7.8);
    EXPECT_FALSE(part("remedy").isVisible());
}

TEST_F(Lessons, APredictionIsClickedOrTyped) {
    // The corner (1, 1, 1) of an unturned cube is 5 from the eye: 300 · cot 20° / 5 = 165 pixels from the
    // centre.
    document.edit({}, [](Scene& scene) { scene.objects[0].transforms.clear(); });
    const auto& corners = document.object().mesh->data().positions;
    document.select({0, Index(std::ranges::find(corners, Vec3(1)) - corners.begin())});
    ask(0);
    const QImage sheet = panel("wirePanel");
    const auto clickAt = [&](double x, double y) {
        QWidget& wire = part("wirePanel");
        const double scale = std::min(wire.width() / 800.0, wire.height() / 600.0);
        QTest::mouseClick(&wire, Qt::LeftButton, {},
                          wire.rect().center() + (QPointF(x - 400, y - 300) * scale).toPoint());
    };
    document.set(parameter("pose.phi"), 90.0);
    EXPECT_EQ(panel("wirePanel"), sheet) << "the picture must not give it away";
    choose("undo");
    clickAt(565, 465);
    EXPECT_NE(label("quizVerdict").find("y not flipped"), std::string::npos) << label("quizVerdict");
    clickAt(560, 140);
    EXPECT_EQ(label("quizVerdict"), "✓ Right");
    EXPECT_EQ(label("quizAnswer"), "");
    click("quizReveal");
    EXPECT_TRUE(label("quizAnswer").starts_with("(564.8")) << label("quizAnswer");

    ask(2);
    typeInto(part("quiz.x"), "1");
    EXPECT_EQ(label("quizVerdict"), "The answer is not complete.");
    typeInto(part("quiz.y"), "1,0");
    typeInto(part("quiz.z"), "7");
    EXPECT_NE(label("quizVerdict").find("camera's pose"), std::string::npos) << label("quizVerdict");
    typeInto(part("quiz.z"), "-5");
    EXPECT_EQ(label("quizVerdict"), "✓ Right");

    ask(5);
    click("quiz.face0");
    click("quizCheck");
    EXPECT_EQ(label("quizVerdict"), "✓ Right");
    ask(6);
    EXPECT_EQ(label("quizVerdict"), "It needs two transforms that do not commute.");
}

TEST_F(Lessons, PaperAndHomeworkAreInTheMenu) {
    const auto isPdf = [&](const char* name) {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) && file.read(5) == "%PDF-";
    };
    pick(write("mine.csv", "vertex;model x\n0;0,25\n"));
    choose("checkHomework");
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return window.findChild<QMessageBox*>("homeworkVerdict") != nullptr; }, 60000));
    EXPECT_TRUE(
        part<QMessageBox>("homeworkVerdict").text().startsWith("The first stage that differs is model."));
    part("homeworkVerdict").close();

    whenAsked<QDialog>(window, [&](QDialog& dialog) {
        dialog.accept();
        pick(path("sheet"));
    });
    choose("worksheet");
    EXPECT_TRUE(isPdf("sheet.pdf"));
    openThreeSteps();
    pick(path("three"));
    choose("handout");
    EXPECT_TRUE(isPdf("three.pdf"));
}

} // namespace
} // namespace pipelens::test
