#include "tests/window/program.h"

#include <QImage>
#include <QRegularExpression>

namespace pipelens::test {
namespace {

class CourseCommands : public ProgramTest {
protected:
    QString wordsOf(const QString& pdf) {
        return QString::fromUtf8(runOther("pdftotext", {"-raw", pdf, "-"}).out).simplified();
    }

    /// Vertex 0 is (1, 2, 0) in the model, (3, 2, 0) in the world and 4 from the eye: NDC is (0.375, 0.5,
    /// 0.875).
    void writePointScene() {
        write("s.pipelens", R"({"version": 1, "viewport": [800, 400],
            "camera": {"eye": [0, 0, 4], "fov": 90, "near": 1, "far": 5},
            "objects": [{"name": "=a, \"b\"", "mesh": {"positions": [[1, 2, 0], [0, 0, 5], [0, 1, 1]], "faces": [[0, 1, 2]]},
                         "transforms": [{"translate": [2, 0, 0]}]}]})");
    }
};

TEST_F(CourseCommands, LessonsListsAnIdAndATitleInEachLanguage) {
    const QStringList english = QString::fromUtf8(output("lessons")).trimmed().split('\n');
    for (const char* language : {"ko", "zh"}) {
        const QStringList lines =
            QString::fromUtf8(output(QString("lessons --lang ") + language)).trimmed().split('\n');
        ASSERT_EQ(lines.size(), english.size());
        for (qsizetype at = 0; at < lines.size(); ++at) {
            EXPECT_TRUE(lines[at].contains(QRegularExpression("^[a-z0-9-]+\\t[^\\t]+$")));
            EXPECT_EQ(lines[at].section('\t', 0, 0), english[at].section('\t', 0, 0));
            EXPECT_NE(lines[at], english[at]);
        }
    }
    expectRefusal(run("lessons --lang fr"), 2, "--lang");
}

TEST_F(CourseCommands, AHandoutHasEveryStepAsText) {
    QByteArray lines;
    for (int line = 1; line <= 150; ++line)
        lines += "\"- line" + QByteArray::number(line) + "\", ";
    write("l.pipelesson", R"({"version": 1, "title": {"en": "<b>Cubes</b> & co", "ko": "정육면체"}, "steps": [
        {"title": "Count", "text": "It has **{faces}** faces.", "question": {"ask": "facing"}},
        {"title": "Long", "text": [)" +
                              lines + "]}]}");
    output("handout l.pipelesson -o l.pdf");
    const QString words = wordsOf("l.pdf");
    for (const char* expected :
         {"<b>Cubes</b> & co", "1. Count It has 6 faces. Which faces show?", "Answers 1. Front faces: 0"})
        EXPECT_TRUE(words.contains(expected)) << expected << '\n' << words.toStdString();
    for (int line = 1; line <= 150; ++line)
        EXPECT_EQ(words.count(QRegularExpression(QString("line%1\\b").arg(line))), 1) << line;
    EXPECT_GE(runOther("pdfimages", {"-list", "l.pdf"}).out.count(" image "), 2);
    output("handout l.pipelesson -o ko.pdf --lang ko");
    EXPECT_TRUE(wordsOf("ko.pdf").contains("정육면체"));

    expectRefusal(run("handout l.pipelesson"), 2, "-o OUT.pdf");
    expectRefusal(run("handout nonesuch -o x.pdf"), 1, "nonesuch");
    expectRefusal(run("handout l.pipelesson -o missing/x.pdf"), 1, "x.pdf");
    EXPECT_FALSE(names().contains("x.pdf"));
}

TEST_F(CourseCommands, AWorksheetDependsOnItsSeedAlone) {
    output("worksheet -o a.pdf --seed 7");
    output("worksheet -o b.pdf --seed 7");
    output("worksheet -o c.pdf --seed 8");
    output("worksheet -o key.pdf --seed 7 --answers");
    EXPECT_EQ(wordsOf("a.pdf"), wordsOf("b.pdf"));
    // Sheets that are already printed must keep their key, on every platform.
    const QString firstTask = "scale (2, 3, 1), then rotate 90° about x, then translate (3, 1, 3)";
    EXPECT_TRUE(wordsOf("a.pdf").contains(firstTask)) << wordsOf("a.pdf").toStdString();
    EXPECT_TRUE(wordsOf("key.pdf").contains(firstTask));
    EXPECT_FALSE(wordsOf("c.pdf").contains(firstTask));
    EXPECT_TRUE(wordsOf("key.pdf").contains("World: (1, 2, 0)"));
    EXPECT_FALSE(wordsOf("a.pdf").contains("World:"));
    expectRefusal(run("worksheet -o x.pdf --seed 1.5"), 2, "--seed");
}

TEST_F(CourseCommands, CheckTellsItsVerdictByItsStatus) {
    writePointScene();
    write("own.csv", output("trace s.pipelens --format csv"));
    EXPECT_TRUE(output("check s.pipelens own.csv").startsWith("The numbers agree"));
    const QString sheet = QString(QChar::ByteOrderMark) +
                          "Vertex\tNDC X\tScreen X\tScreen Y\r\n1\t\t\t\r\n0\t0,375\t550\t100\r\n";
    write("sheet.txt", QByteArray(reinterpret_cast<const char*>(sheet.utf16()), 2 * sheet.size()));
    EXPECT_TRUE(output("check s.pipelens sheet.txt").contains("Compared: 3."));

    write("flipped.csv", "vertex,world_x,screen_y\n0,3,300\n");
    const Finished flipped = run("check s.pipelens flipped.csv");
    EXPECT_EQ(flipped.status, 3);
    EXPECT_TRUE(flipped.out.startsWith("The first stage that differs is screen."));
    EXPECT_TRUE(flipped.out.contains("y not flipped"));
    write("odd.csv", "vertex,world_x,screen_y\n0,3.37,17\n");
    const Finished odd = run("check s.pipelens odd.csv");
    EXPECT_EQ(odd.status, 3);
    EXPECT_TRUE(odd.out.contains("is world.") && odd.out.contains("No known mistake"));

    write("nothing.csv", "vertex,ndc_x\n1,nan\n");
    expectRefusal(run("check s.pipelens nothing.csv"), 1, "no numbers to compare");
    write("words.csv", "vertex,ndc_x\n0,half\n");
    expectRefusal(run("check s.pipelens words.csv"), 1, "words.csv: line 2");
    expectRefusal(run("check s.pipelens"), 2, "MINE.csv");
}

TEST_F(CourseCommands, RenderDrawsAStepAndItsMistake) {
    write("l.pipelesson",
          R"({"version": 1, "scene": {"objects": [{"coloring": "flat", "color": [1, 0, 0], "lighting": "none",
        "transforms": [{"scale": 0.5}, {"translate": [0, 1.2, 0]}]}]}, "steps": [{}, {"set": {"mistake": "yNotFlipped"}}]})");
    output("render l.pipelesson --step 2 -o two.png --no-titles");
    const QImage picture(path("two.png"));
    const auto meanRedRow = [&](int side) {
        double sum = 0, count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            const bool red = picture.pixel((1 + 2 * side) * picture.width() / 4, y) == qRgb(255, 0, 0);
            sum += red ? y : 0;
            count += red ? 1 : 0;
        }
        return sum / count / picture.height();
    };
    EXPECT_LT(meanRedRow(0), 0.3);
    EXPECT_GT(meanRedRow(1), 0.55);
    expectRefusal(run("render l.pipelesson --step 3 -o x.png"), 1, "the last step is 2");
}

} // namespace
} // namespace pipelens::test
