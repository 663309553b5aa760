// Every step of the built-in lessons, on paper through the built program and in the window.
#include "core/io/lesson/lesson_file.h"
#include "tests/window/program.h"
#include "tests/window/window_user.h"
#include "ui/widgets/lessons/course.h"

namespace pipelens::test {
namespace {

class CourseHandouts : public ProgramTest, public testing::WithParamInterface<const char*> {};

TEST_P(CourseHandouts, HaveEveryStepsTitleFiguresAndPicture) {
    const QString language = GetParam();
    const auto unspaced = [](QString words) { return words.remove(QRegularExpression("\\s")); };
    for (const QString& id : builtinLessonIds()) {
        SCOPED_TRACE(id.toStdString());
        Loading loading;
        const Result<Lesson> lesson = openLesson(id, loading, LessonScenes::None);
        ASSERT_TRUE(lesson);
        output(QString("handout %1 --lang %2 -o %1.pdf").arg(id, language));
        const QString text = QString::fromUtf8(runOther("pdftotext", {"-raw", id + ".pdf", "-"}).out);
        const QString printed = unspaced(text);
        for (const LessonStep& step : lesson->steps) {
            const QString title = step.title.byLanguage[language];
            EXPECT_TRUE(printed.contains(unspaced(title))) << title.toStdString();
        }
        EXPECT_FALSE(text.contains('{') || text.contains("**")) << text.toStdString();
        EXPECT_GE(runOther("pdfimages", {"-list", id + ".pdf"}).out.count(" image "),
                  qsizetype(lesson->steps.size()));
    }
}

INSTANTIATE_TEST_SUITE_P(EachLanguage, CourseHandouts, testing::Values("en", "ko", "zh"),
                         [](const auto& each) { return each.param; });

class CourseInTheWindow : public WindowTest {
protected:
    void begin(const QString& id) {
        course.load(id);
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return course.lesson() != nullptr && course.lesson()->id == id; }, 60000));
    }

    Course& course = Course::of(document);
};

TEST_F(CourseInTheWindow, PageDownReachesEveryStep) {
    for (const QString& id : builtinLessonIds()) {
        SCOPED_TRACE(id.toStdString());
        begin(id);
        for (std::size_t step = 0; step < course.lesson()->steps.size(); ++step) {
            QCoreApplication::processEvents();
            ASSERT_EQ(course.stepNumber(), step);
            EXPECT_FALSE(document.problem()) << step;
            EXPECT_EQ(part("arithmetic").isVisible(), course.step().arithmetic) << step;
            if (course.step().question)
                press(Qt::Key_PageDown);
            press(Qt::Key_PageDown);
        }
    }
    course.close();
    EXPECT_TRUE(part("arithmetic").isVisible());
}

TEST_F(CourseInTheWindow, BringsEachStepsCallIntoView) {
    begin("draw-call");
    int marked = 0;
    for (std::size_t step = 0; step < course.lesson()->steps.size(); ++step) {
        course.goTo(step);
        if (course.step().call.isEmpty())
            continue;
        const auto inView = [&, &list = part<QListWidget>("glCalls")] {
            const QListWidgetItem* item = list.findItems(course.step().call, Qt::MatchStartsWith).value(0);
            return item != nullptr && item->background().style() != Qt::NoBrush &&
                   list.viewport()->rect().intersects(list.visualItemRect(item));
        };
        EXPECT_TRUE(QTest::qWaitFor(inView, 20000)) << course.step().call.toStdString();
        ++marked;
    }
    EXPECT_EQ(marked, 6);
}

} // namespace
} // namespace pipelens::test
