// The oracle is a student's program: GLM in floats, with a switch for each mistake.
#include "core/io/homework/csv_cells.h"
#include "core/io/homework/homework_file.h"
#include "tests/support/numbers.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QStringList>

#include <set>

namespace pipelens {
namespace {

struct StudentProgram {
    glm::vec3 scale{0.5, 0.8, 1.2};
    float angle = 35;
    glm::vec3 axis{0, 1, 0};
    glm::vec3 offset{0.7, -0.4, -1};
    glm::vec3 eye{2, 1.5, 6};
    std::set<std::string> slips;
    float aspect = 800.0F / 600;
    char format = 'g';
    int precision = 7;

    [[nodiscard]] Scene scene() const {
        Scene made = shapeScene({});
        made.objects[0].transforms = {Transform::scale(scale), Transform::rotate(angle, axis),
                                      Transform::translate(offset)};
        made.camera = {.eye = eye, .fov = 50, .nearPlane = 0.5, .farPlane = 40};
        return made;
    }

    [[nodiscard]] std::vector<float> numbers(const glm::vec3& position) const {
        const glm::mat4 one(1);
        const float turn = (slips.contains("degrees") ? angle : glm::radians(angle)) *
                           (slips.contains("sense") ? -1.0F : 1.0F);
        const glm::mat4 s = glm::scale(one, scale), r = glm::rotate(one, turn, axis),
                        t = glm::translate(one, offset);
        glm::mat4 model = slips.contains("order") ? s * r * t : slips.contains("TSR") ? t * s * r : t * r * s;
        glm::mat4 view = glm::lookAt(eye, {0, 0, 0}, {0, 1, 0});
        const float sign = slips.contains("sign") ? -1 : 1;
        glm::mat4 lens = glm::perspective(slips.contains("fov") ? 50.0F : glm::radians(50.0F), aspect,
                                          slips.contains("tiny") ? 0.0001F : 0.5F * sign, 40 * sign);
        model = slips.contains("transposeM") ? glm::transpose(model) : model;
        view = slips.contains("pose") ? glm::inverse(view) : view;
        lens = slips.contains("transposeP") ? glm::transpose(lens) : lens;
        const glm::vec4 world = model * glm::vec4(position, 1), seen = view * world, clip = lens * seen;
        const float w = slips.contains("noDivide") ? 1 : clip.w > 0 || slips.contains("early") ? clip.w : NAN;
        const glm::vec3 ndc = glm::vec3(clip) / w;
        const float y = slips.contains("flip") ? 1 + ndc.y : 1 - ndc.y;
        return {world.x, world.y,        world.z, seen.x, seen.y, seen.z, clip.x,
                clip.y,  clip.z,         clip.w,  ndc.x,  ndc.y,  ndc.z,  (ndc.x + 1) * 400,
                y * 300, (ndc.z + 1) / 2};
    }

    /// From the column `first` on.
    [[nodiscard]] QString csv(int first = 0) const {
        const QStringList names =
            QString("world_x world_y world_z view_x view_y view_z clip_x clip_y clip_z clip_w "
                    "ndc_x ndc_y ndc_z screen_x screen_y screen_z")
                .split(' ');
        QString text = "vertex," + names.mid(first).join(',') + '\n';
        int vertex = 0;
        for (const Vec3& position : makeShape({}).positions) {
            text += QString::number(vertex++);
            const std::vector<float> row = numbers(position);
            for (const float number : std::span(row).subspan(std::size_t(first)))
                text += ',' + QString::number(number, format, precision);
            text += '\n';
        }
        return text;
    }
};

Marking markedCsv(const QString& csv, const Scene& scene) {
    const Result<Homework> homework = readHomework(csv.toStdString(), scene);
    if (!homework)
        throw std::runtime_error(homework.problem().text().str());
    return mark(scene, *homework);
}

std::string firstWrongStage(const Marking& marking) {
    return marking.first ? marking.first->quantity.group() : "none";
}

std::set<Mistake> namedMistakes(const Marking& marking) {
    std::set<Mistake> named;
    for (const Suspect& suspect : marking.causes)
        named.insert(suspect.mistake);
    return named;
}

std::string homeworkRefusal(const char* csv, const Scene& scene = shapeScene({})) {
    const Result<Homework> homework = readHomework(csv, scene);
    return homework ? "accepted" : homework.problem().text().str();
}

TEST(Homework, RightProgramsAgreeInAnyRounding) {
    test::Dice dice(3);
    for (int trial = 0; trial < 60; ++trial) {
        StudentProgram student{dice.vector(2), float(dice.between(-180, 180)), dice.vector(1), dice.vector(2),
                               dice.vector(trial % 2 == 0 ? 9 : 3)};
        for (const auto& [format, precision] :
             {std::pair('g', 9), {'g', 3}, {'f', 1}, {'f', 2}, {'f', 8}, {'e', 3}}) {
            student.format = format, student.precision = precision;
            EXPECT_EQ(firstWrongStage(markedCsv(student.csv(), student.scene())), "none")
                << trial << ' ' << format << precision;
        }
    }
}

TEST(Homework, NamesTheStageAndTheMistake) {
    const std::vector<std::tuple<const char*, const char*, Mistake>> cases{
        {"order", "world", Mistake::Order},           {"TSR", "world", Mistake::Order},
        {"transposeM", "world", Mistake::Transposed}, {"transposeP", "clip", Mistake::Transposed},
        {"degrees", "world", Mistake::Degrees},       {"fov", "clip", Mistake::Degrees},
        {"sense", "world", Mistake::RotationSense},   {"pose", "view", Mistake::CameraPose},
        {"noDivide", "ndc", Mistake::NoDivide},       {"flip", "screen", Mistake::YNotFlipped},
        {"sign", "clip", Mistake::NearFarSign},       {"tiny", "clip", Mistake::TinyNear}};
    for (const auto& [slip, stage, mistake] : cases) {
        for (const int precision : {2, 6}) {
            const StudentProgram student{.slips = {slip}, .format = 'f', .precision = precision};
            const Marking marking = markedCsv(student.csv(), student.scene());
            EXPECT_EQ(firstWrongStage(marking), stage) << slip;
            EXPECT_EQ(namedMistakes(marking), std::set{mistake}) << slip << precision;
            EXPECT_TRUE(marking.explainsAll) << slip;
        }
    }
}

TEST(Homework, DiagnosesFromTheScreenColumnsAlone) {
    for (const auto& [slip, mistake] : {std::pair("order", Mistake::Order),
                                        {"degrees", Mistake::Degrees},
                                        {"noDivide", Mistake::NoDivide},
                                        {"flip", Mistake::YNotFlipped}}) {
        const StudentProgram student{.slips = {slip}};
        EXPECT_EQ(namedMistakes(markedCsv(student.csv(13), student.scene())), std::set{mistake}) << slip;
    }
}

TEST(Homework, FindsAnyAspectRatioAndTwoMistakesTogether) {
    for (const float aspect : {1.0F, 0.75F, 1.6F, 2.35F}) {
        const StudentProgram student{.aspect = aspect, .format = 'f', .precision = 3};
        EXPECT_EQ(namedMistakes(markedCsv(student.csv(), student.scene())), std::set{Mistake::Aspect})
            << aspect;
    }
    const StudentProgram both{.slips = {"degrees", "flip"}};
    for (const int first : {0, 13})
        EXPECT_EQ(namedMistakes(markedCsv(both.csv(first), both.scene())),
                  (std::set{Mistake::Degrees, Mistake::YNotFlipped}));
}

TEST(Homework, BehindTheEyeThereIsNoValue) {
    StudentProgram student{.scale = {1, 1, 3}, .offset = {0, 0, 0}, .eye = {0.2, 0.1, 1}};
    ASSERT_TRUE(student.csv().contains("nan"));
    for (const char* nothing : {"nan", "", "null", "-nan(ind)", "#DIV/0!"})
        EXPECT_TRUE(markedCsv(student.csv().replace("nan", nothing), student.scene()).agrees()) << nothing;
    student.slips = {"early"};
    EXPECT_EQ(namedMistakes(markedCsv(student.csv(), student.scene())), std::set{Mistake::DivideBeforeClip});
}

TEST(Homework, OneWrongNumberIsCaughtAndBlamedOnNothing) {
    const StudentProgram student{.format = 'f', .precision = 4};
    const QStringList lines = student.csv().split('\n');
    for (int column = 1; column <= 16; ++column) {
        QStringList cells = lines[3].split(',');
        cells[column] =
            QString::number(cells[column].toDouble() + (column == 14 || column == 15 ? 0.2 : 0.002), 'f', 4);
        QStringList changed = lines;
        changed[3] = cells.join(',');
        const Marking marking = markedCsv(changed.join('\n'), student.scene());
        ASSERT_TRUE(marking.first) << column;
        EXPECT_EQ(marking.first->quantity.name(), lines[0].split(',')[column].toStdString());
        EXPECT_EQ(marking.first->row.line, 4);
        EXPECT_TRUE(marking.causes.empty()) << column;
    }
}

TEST(Homework, NumbersFromNowhereAreBlamedOnNothing) {
    const QString csv =
        "vertex,screen_x,screen_y\n0,12.5,480.25\n1,733.5,91.75\n2,301.25,17.5\n3,95.75,222.5\n"
        "4,640.5,555.25\n5,410.25,333.5\n6,27.75,64.5\n7,518.5,409.75\n";
    for (const Scene& scene :
         {Scene{.objects = shapeScene({}).objects}, shapeScene({}), StudentProgram().scene()}) {
        const Marking marking = markedCsv(csv, scene);
        EXPECT_EQ(marking.wrong, 16U);
        EXPECT_TRUE(marking.causes.empty());
    }
}

TEST(Homework, AMeshFarFromTheOriginIsMarkedAsStrictly) {
    MeshData far{.positions = {{4e6, 5e6, 0}, {4e6 + 1, 5e6, 0}, {4e6, 5e6 + 1, 0}}};
    far.addFace({0, 1, 2});
    const Scene scene = meshScene("far", {}, makeMesh(far));
    const Vec3 right = traceVertex(makeChain(scene), 0, far.positions[1]).screen.value_or(Vec3(0));
    const auto marked = [&](double x) {
        return markedCsv(QString("vertex,screen_x\n1,%1\n").arg(x, 0, 'f', 2), scene);
    };
    EXPECT_TRUE(marked(right.x).agrees());
    EXPECT_EQ(marked(right.x + 2).wrong, 1U);
}

TEST(Homework, ShortNumbersAreNotALicence) {
    Scene scene = shapeScene({});
    scene.objects[0].transforms = {Transform::scale(Vec3(1.3))};
    QString unscaled = "vertex,world_x,world_y,world_z\n";
    int vertex = 0;
    for (const Vec3& corner : makeShape({}).positions)
        unscaled += QString("%1,%2,%3,%4\n").arg(vertex++).arg(corner.x).arg(corner.y).arg(corner.z);
    EXPECT_FALSE(markedCsv(unscaled, scene).agrees());
    EXPECT_TRUE(markedCsv(QString(unscaled).replace(",1", ",1.3").replace("-1", "-1.3"), scene).agrees());
}

TEST(Homework, WorkByHandMayGoOnFromRoundedNumbers) {
    Scene scene = shapeScene({});
    MeshData dot{.positions = {{1, 1, 3}}};
    scene.objects[0].transforms.clear();
    scene.camera.fov = 90;
    setMesh(scene.objects[0], InlineMesh(), makeMesh(dot));
    // NDC is (1/4, 1/3), so the screen's y is 200; from 0.33 it is 201.
    EXPECT_TRUE(
        markedCsv("ndc_x,ndc_y,ndc_z,screen_x,screen_y\n0.25,0.33,-0.14,500.0,201.0", scene).agrees());
    EXPECT_FALSE(
        markedCsv("ndc_x,ndc_y,ndc_z,screen_x,screen_y\n0.25,0.33,-0.14,500.0,202.0", scene).agrees());
}

TEST(Homework, SpreadsheetFormsGiveTheSameVerdict) {
    for (const bool slipped : {false, true}) {
        StudentProgram student{.format = 'f', .precision = 3};
        if (slipped)
            student.slips = {"flip"};
        const QString clean = student.csv();
        QStringList backwards = clean.trimmed().split('\n');
        std::reverse(backwards.begin() + 1, backwards.end());
        const std::vector<QString> forms{
            QString(clean).replace(',', ';').replace('.', ','),
            QString(clean).replace(',', '\t').replace('\n', "\r\n"),
            QString(clean).replace(',', "   ").replace('\n', '\r'),
            '"' + QString(clean).trimmed().replace(',', "\",\"").replace('.', ',').replace('\n', "\"\n\"") +
                '"',
            "My depth homework\nsep=,\n\n" + QString(clean).replace('\n', ",,\n,,,\n"),
            QString(clean).toUpper().replace('_', ' ').replace(',', " , ").replace('-', "−"),
            backwards.join('\n')};
        for (const QString& form : forms) {
            const Marking marking = markedCsv(form, student.scene());
            EXPECT_EQ(marking.compared, 128U) << form.toStdString();
            EXPECT_EQ(marking.wrong, slipped ? 8U : 0U) << form.toStdString();
        }
    }
}

TEST(Homework, NamesMatchHoweverTheirAccentsAreComposed) {
    Scene scene = shapeScene({});
    scene.objects[0].name = "cub\u00e9";
    EXPECT_EQ(homeworkRefusal("object,vertex,model_x\ncube\u0301,0,-1\n", scene), "accepted");
    EXPECT_NE(homeworkRefusal("object,vertex,model_x\ncube,0,-1\n", scene), "accepted");
}

TEST(Homework, ReadsNumbersWithTheUnitOfTheirLastDigit) {
    const std::vector<std::tuple<const char*, double, double>> cases{
        {"−1,25", -1.25, 0.01},     {"－１．５", -1.5, 0.1},    {"1.234,5", 1234.5, 0.1},
        {"1,234.50", 1234.5, 0.01}, {"+2.5E-03", 0.0025, 1e-4}, {"(0.5)", -0.5, 0.1},
        {"1 234", 1234, 1},         {"0.5f", 0.5, 0.1},         {"np.float32(1.5)", 1.5, 0.1}};
    for (const auto& [cell, value, unit] : cases) {
        const Claim claim = readWrittenNumber(cell).value_or(WrittenNumber()).claim;
        EXPECT_DOUBLE_EQ(claim.value, value) << cell;
        EXPECT_NEAR(claim.unit / unit, 1, 1e-6) << cell;
    }
    EXPECT_EQ(readWrittenNumber("1,234", {.point = true}).value_or(WrittenNumber()).claim.value, 1234);
    for (const char* cell : {"abc", "1.2.3", "1e", "1e999", "--1", ".", "np.float)", "()"})
        EXPECT_FALSE(readWrittenNumber(cell)) << cell;
}

TEST(Homework, AmbiguityIsAMessageThatNamesTheLine) {
    EXPECT_EQ(homeworkRefusal("vertex,world_x\n0,1\n8,1"),
              "line 3: There is no number 8: “cube” has 8, counted from 0.");
    EXPECT_EQ(homeworkRefusal("vertex,world_x\n\n0,abc"),
              "line 3: “abc” cannot stand in the column world_x.");
    EXPECT_TRUE(homeworkRefusal("vertex,world_x\n0,1,5").starts_with("line 2: There are more cells"));
    EXPECT_TRUE(homeworkRefusal("world_x\n1\n1").starts_with("line 1: Add the column vertex"));
    EXPECT_TRUE(homeworkRefusal("world_x,World X\n1,1").ends_with("twice."));
    EXPECT_TRUE(homeworkRefusal("1,2,3\n").starts_with("line 1: No row names"));
    EXPECT_TRUE(
        homeworkRefusal("object,vertex,ndc_x\nball,0,1").starts_with("line 2: The scene has no object"));
    Scene two = shapeScene({});
    two.objects.push_back(two.objects[0]);
    two.objects[1].name = "other";
    EXPECT_TRUE(homeworkRefusal("vertex,ndc_x\n0,1", two).starts_with("line 1: Add the column object"));
    EXPECT_FALSE(markedCsv("vertex,ndc_x\n0,\n1,", shapeScene({})).agrees());
}

TEST(Homework, FaceVerdictsShowTheShortCuts) {
    // The cube's faces are +z, −z, +x, −x, +y, −y. Far to the right, the eye sees its −x side, whose nz is
    // below 0.
    Scene scene = shapeScene({});
    scene.objects[0].transforms = {Transform::rotate(-5, {0, 1, 0}), Transform::translate({4, 0, 0})};
    EXPECT_TRUE(markedCsv("face,facing\n0,front\n2,back\n3,front", scene).agrees());
    EXPECT_TRUE(
        namedMistakes(markedCsv("face,facing\n0,front\n2,front\n3,back", scene)).contains(Mistake::NzFacing));
    // Turned 45° and then stretched 2 along z, +z's normal is (1, 0, 1/2) / 1.118, not (1, 0, 2) / 2.236.
    scene.objects[0].transforms = {Transform::rotate(45, {0, 1, 0}), Transform::scale({1, 1, 2})};
    EXPECT_TRUE(markedCsv("face,nz\n0,0.447", scene).agrees());
    EXPECT_EQ(namedMistakes(markedCsv("face,nz\n0,0.894", scene)), std::set{Mistake::NormalsByModel});
}

} // namespace
} // namespace pipelens
