#include "tests/window/program.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <glm/gtc/matrix_transform.hpp>

namespace pipelens {
namespace {

class Commands : public test::ProgramTest {
protected:
    Commands() {
        writeCube(
            "perspective",
            R"({"rotate": 45, "axis": [0, 1, 0]}, {"rotate": 45, "axis": [1, 0, 0]}, {"scale": 0.4}, {"translate": [0, 0, -8]})");
    }

    void writeCube(const char* projection, const QString& transforms) {
        write("cube.pipelens", QString(R"({"version": 1, "viewport": [400, 300], "cull": "none",
            "camera": {"eye": [0, 0, 0], "target": [0, 0, -1], "projection": "%1", "fov": 48, "near": 0.1, "far": 1000},
            "objects": [{"name": "cube", "mesh": {"shape": "cube"}, "transforms": [%2]}]})")
                                   .arg(projection, transforms)
                                   .toUtf8());
    }

    QImage picture(const QString& options, const QString& file = "cube.pipelens") {
        output("render " + file + " -o out.png " + options);
        return QImage(path("out.png")).convertToFormat(QImage::Format_ARGB32);
    }

    static std::map<QRgb, int> colorCounts(const QImage& image) {
        std::map<QRgb, int> counts;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                ++counts[image.pixel(x, y)];
        }
        return counts;
    }

    /// The mean difference of two pictures' greys once both are made small, out of 255.
    static double roughDifference(const QImage& first, const QImage& second) {
        const auto shrunk = [](const QImage& image) {
            return image.scaled(160, 120, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage a = shrunk(first), b = shrunk(second);
        double sum = 0;
        for (int pixel = 0; pixel < 160 * 120; ++pixel)
            sum +=
                std::abs(qGray(a.pixel(pixel % 160, pixel / 160)) - qGray(b.pixel(pixel % 160, pixel / 160)));
        return sum / (160 * 120);
    }

    static bool installed(const char* program) { return !QStandardPaths::findExecutable(program).isEmpty(); }
};

TEST_F(Commands, TraceAgreesWithGlm) {
    using glm::dmat4, glm::dvec3, glm::dvec4, glm::radians;
    const dmat4 model = glm::rotate(
        glm::rotate(glm::scale(glm::translate(dmat4(1), {0, 0, -8}), dvec3(0.4)), radians(45.0), {1, 0, 0}),
        radians(45.0), {0, 1, 0});
    const dmat4 projection = glm::perspective(radians(48.0), 4.0 / 3, 0.1, 1000.0);
    const QJsonValue cube = QJsonDocument::fromJson(output("trace cube.pipelens"))["objects"][0];
    EXPECT_EQ(cube["name"], "cube");
    for (int entry = 0; entry < 16; ++entry) {
        EXPECT_NEAR(cube["matrices"]["model"][entry / 4][entry % 4].toDouble(99), model[entry % 4][entry / 4],
                    1e-14);
        EXPECT_NEAR(cube["matrices"]["projection"][entry / 4][entry % 4].toDouble(99),
                    projection[entry % 4][entry / 4], 1e-14);
    }

    const QByteArrayList rows = output("trace cube.pipelens --format csv").trimmed().split('\n');
    ASSERT_EQ(rows.size(), 9);
    ASSERT_EQ(cube["vertices"].toArray().size(), 8);
    EXPECT_EQ(cube["faces"].toArray().size(), 6);
    const QByteArrayList header = rows[0].split(',');
    for (int index = 0; index < 8; ++index) {
        const QJsonValue vertex = cube["vertices"][index];
        const dvec4 start(vertex["model"][0].toDouble(), vertex["model"][1].toDouble(),
                          vertex["model"][2].toDouble(), 1);
        const dvec4 clip = projection * model * start;
        const dvec4 ndc = clip / clip.w;
        const std::map<QByteArray, dvec4> stages{
            {"model", start},
            {"world", model * start},
            {"view", model * start},
            {"clip", clip},
            {"ndc", ndc},
            {"screen", {(ndc.x + 1) * 200, (1 - ndc.y) * 150, (ndc.z + 1) / 2, 0}}};
        const QByteArrayList cells = rows[index + 1].split(',');
        ASSERT_EQ(cells.size(), 21);
        for (int column = 2; column < 21; ++column) {
            const QByteArray stage = header[column].chopped(2);
            const int axis = int(QByteArray("xyzw").indexOf(header[column].back()));
            EXPECT_NEAR(cells[column].toDouble(), stages.at(stage)[axis], 1e-11) << header[column].data();
            EXPECT_EQ(cells[column].toDouble(), vertex[QString(stage)][axis].toDouble(99));
        }
    }
}

TEST_F(Commands, TraceOfAHandWorkedMesh) {
    write("t.pipelens", R"({"version": 1, "objects": [{"name": "=a,\"b\"", "mesh":
        {"positions": [[0, 0, 0], [2, 0, 0], [0, 3, 0], [0, 0, 7]], "faces": [[0, 1, 2], [0, 2, 1], [0, 1, 1]]}}]})");
    const QJsonValue object = QJsonDocument::fromJson(output("trace t.pipelens"))["objects"][0];
    EXPECT_EQ(object["name"], "=a,\"b\"");
    EXPECT_EQ(object["faces"][0],
              QJsonObject({{"vertices", QJsonArray{0, 1, 2}}, {"nz", 1}, {"zz", 6}, {"facing", "front"}}));
    EXPECT_TRUE(object["faces"][2]["nz"].isNull());
    EXPECT_TRUE(object["vertices"][3]["ndc"].isNull() && object["vertices"][3]["screen"].isNull());
    EXPECT_TRUE(output("trace t.pipelens --format csv").endsWith(",-1,,,,,,\n"));
    output("render t.pipelens -o faces.csv --table faces");
    EXPECT_EQ(read("faces.csv").toStdString(), R"(object,face,vertices,nz,zz,facing
"'=a,""b""",0,0 1 2,1,6,front
"'=a,""b""",1,0 2 1,-1,-6,back
"'=a,""b""",2,0 1 1,,0,degenerate
)");
}

TEST_F(Commands, ALongTraceKeepsItsOrder) {
    write(
        "s.pipelens",
        R"({"version": 1, "objects": [{"mesh": {"shape": "sphere", "widthSegments": 200, "heightSegments": 100}}]})");
    const QByteArrayList rows = output("trace s.pipelens --format csv").trimmed().split('\n');
    ASSERT_EQ(rows.size(), 1 + 201 * 101);
    for (int row = 1; row < rows.size(); ++row)
        ASSERT_TRUE(rows[row].startsWith("sphere," + QByteArray::number(row - 1) + ','));
}

TEST_F(Commands, InfoGivesTheFilesOwnNumbers) {
    write("판 1.obj", "mtllib gone.mtl\nv 1 2 3\nv 5 2 3\nv 5 4 3\nv 1 4 3.5\nv 99 99 99\nf 1 2 3 4\n");
    QJsonObject info = QJsonDocument::fromJson(output("info \"판 1.obj\"")).object();
    EXPECT_EQ(info.take("warnings").toArray().size(), 1);
    EXPECT_EQ(info, QJsonDocument::fromJson(
                        R"({"vertices": 5, "faces": 1, "triangles": 2, "bounds": [[1, 2, 3], [5, 4, 3.5]]})")
                        .object());
}

TEST_F(Commands, BadUsageExitsTwoAndBadInputOne) {
    for (const char* options : {"", "-o a.jpg", "-o a.png --panel x", "-o a.png --stage 7",
                                "-o a.png --size 0x5", "-o a.png --nonsense", "-o a.png extra",
                                "-o a.png --bare --stage all", "-o a.svg --animate stages"})
        expectRefusal(run(QString("render cube.pipelens ") + options), 2, "--help");
    expectRefusal(run("trace"), 2, "FILE");
    expectRefusal(run("rendr cube.pipelens"), 2, "rendr");
    expectRefusal(run("info gone.obj"), 1, "gone.obj");
    expectRefusal(run("render cube.pipelens -o a.png --size 16385x10"), 1, "16384");
    expectRefusal(run("render cube.pipelens -o nowhere/a.png"), 1, "nowhere/a.png");
    writeCube("none", R"({"scale": [1, 0, 1]})");
    expectRefusal(run("render cube.pipelens -o a.png"), 1,
                  "cube.pipelens: objects[0].transforms[0]: a zero scale");
    EXPECT_EQ(names(), QStringList{"cube.pipelens"});
    EXPECT_TRUE(output("--help").contains("pipelens trace FILE"));
    EXPECT_TRUE(output("render --help").contains("--panel"));
    EXPECT_TRUE(output("--version").startsWith("Pipelens 1."));
}

TEST_F(Commands, TheRedCubeStepByStep) {
    constexpr QRgb red = 0xffff0000, white = 0xffffffff, nothing = 0;
    using Counts = std::map<QRgb, int>;
    const QString turns = R"({"rotate": 45, "axis": [0, 1, 0]}, {"rotate": 45, "axis": [1, 0, 0]}, )";
    const QString shrink = R"({"scale": 0.4})";
    const QString away = R"(, {"translate": [0, 0, -8]})";
    for (const QString panel : {"gl", "cpu"}) {
        const auto seen = [&](const char* projection, const QString& transforms) {
            writeCube(projection, transforms);
            return colorCounts(picture("--bare --panel " + panel));
        };
        EXPECT_EQ(seen("none", ""), (Counts{{red, 400 * 300}}));
        EXPECT_EQ(seen("none", shrink), (Counts{{nothing, 400 * 300 - 160 * 120}, {red, 160 * 120}}));
        const Counts wrongSide = seen("none", turns + shrink);
        EXPECT_TRUE(wrongSide.size() == 4 && wrongSide.contains(red) && !wrongSide.contains(white));
        EXPECT_EQ(seen("perspective", shrink), (Counts{{red, 400 * 300}}));
        // The front face is 150 · 0.4 / 7.6 / tan 24° = 17.7 pixels from its middle to its edge.
        EXPECT_EQ(seen("perspective", shrink + away),
                  (Counts{{nothing, 400 * 300 - 36 * 36}, {white, 36 * 36}}));
        const Counts proper = seen("perspective", turns + shrink + away);
        EXPECT_TRUE(proper.size() == 4 && proper.contains(white) && !proper.contains(red));
    }
}

TEST_F(Commands, TheBareWireframeIsLinesOnNothing) {
    writeCube("none", R"({"scale": 0.5})");
    const QImage image = picture("--bare --panel 2d");
    ASSERT_EQ(image.size(), QSize(400, 300));
    EXPECT_GT(qAlpha(image.pixel(100, 150)), 128);
    EXPECT_EQ(qAlpha(image.pixel(150, 150)) + qAlpha(image.pixel(50, 150)), 0);
}

#ifdef Q_OS_LINUX
TEST_F(Commands, WithoutADisplayTheCpuDrawsAndSaysSo) {
    output("render cube.pipelens -o a.svg --panel gl");
    EXPECT_TRUE(read("a.svg").contains(">OpenGL<"));
    output("render cube.pipelens -o a.svg --panel gl --software");
    EXPECT_TRUE(read("a.svg").contains(">CPU rasteriser<"));
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    for (const char* platform : {"", "xcb"}) {
        environment.insert("QT_QPA_PLATFORM", platform);
        output("render cube.pipelens -o b.svg --panel gl");
        EXPECT_TRUE(read("b.svg").contains(">CPU rasteriser<") && !read("b.svg").contains("OpenGL"));
        expectRefusal(run("cube.pipelens"), 1, "display");
    }
}

TEST_F(Commands, AFullDiskLeavesTheOldFile) {
    for (const QString name : {"a.png", "a.svg", "a.pdf", "a.csv"}) {
        write(name, "old");
        // Writes past a file-size limit fail as they do on a full disk.
        expectRefusal(
            runOther("sh",
                     {"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" render cube.pipelens --panel 2d -o "$1")",
                      PIPELENS_PROGRAM, name}),
            1, name + ": the file cannot be written");
        EXPECT_EQ(read(name), "old");
    }
    EXPECT_EQ(names().size(), 5);
}
#endif

TEST_F(Commands, APictureBringsItsSceneBack) {
    write("models/tri.obj", "v 0 0 0\nv 1.2345 0 0\nv 0 1 0\nf 1 2 3\n");
    const QString scene = picture("--stage clip", path("models/tri.obj")).text("Pipelens");
    EXPECT_TRUE(scene.contains("\"models/tri.obj\"") && scene.contains("\"clip\"")) << scene.toStdString();
    EXPECT_FALSE(scene.contains(folder()) || scene.contains("1.2345"));
    EXPECT_EQ(output("trace out.png"), output("trace models/tri.obj"));
    ASSERT_TRUE(QImage(path("out.png")).save(path("resaved.png")));
    EXPECT_EQ(output("trace resaved.png"), output("trace models/tri.obj"));

    const QByteArray before = read("out.png");
    expectRefusal(run("render out.png -o ./out.png"), 1, "another name");
    EXPECT_EQ(read("out.png"), before);
    write("cut.png", before.left(60));
    expectRefusal(run("info cut.png"), 1, "cut short");
    picture("--no-scene");
    expectRefusal(run("info out.png"), 1, "no Pipelens scene");
}

TEST_F(Commands, ALargerPictureIsTheSamePicture) {
    const QImage smaller = picture("--stage world --panel 2d --size 640x480");
    const QImage larger = picture("--stage world --panel 2d --size 3200x2400");
    EXPECT_EQ(larger.size(), QSize(3200, 2400));
    EXPECT_LT(roughDifference(smaller, larger), 0.5);
    EXPECT_GT(roughDifference(smaller, picture("--stage 0.5 --panel 2d --size 640x480")), 0.5);
    EXPECT_EQ(picture("--size 1x1").size(), QSize(1, 1));
    EXPECT_EQ(picture("--size 16384x3").size(), QSize(16384, 3));
}

TEST_F(Commands, BackgroundsAreLightDarkOrTransparent) {
    EXPECT_EQ(picture("").pixel(0, 0), 0xffffffff);
    EXPECT_LT(qGray(picture("--background dark").pixel(0, 0)), 40);
    const QImage clear = picture("--background transparent --no-titles --size 800x300");
    EXPECT_EQ(qAlpha(clear.pixel(100, 100)) + qAlpha(clear.pixel(500, 100)), 0);
    EXPECT_EQ(qAlpha(clear.pixel(200, 150)), 255);
}

class VectorExports : public Commands {
protected:
    void SetUp() override {
        Commands::SetUp();
        if (!installed("rsvg-convert") || !installed("pdftoppm"))
            GTEST_SKIP() << "needs rsvg-convert and poppler";
    }

    /// Writes k.svg and k.pdf, has other programs draw them to svg.png and pdf.png, and gives our own
    /// picture.
    QImage drawEachWay(const QString& options, const QString& dotsPerInch) {
        output("render k.pipelens -o k.svg" + options);
        output("render k.pipelens -o k.pdf" + options);
        EXPECT_EQ(runOther("rsvg-convert", {"k.svg", "-o", "svg.png"}).status, 0);
        EXPECT_EQ(runOther("pdftoppm", {"-r", dotsPerInch, "-png", "-singlefile", "k.pdf", "pdf"}).status, 0);
        return picture(options, "k.pipelens");
    }
};

TEST_F(VectorExports, OtherProgramsSeeTheSamePicture) {
    write(
        "k.pipelens",
        R"({"version": 1, "view": {"orbit": {"zoom": 3}}, "objects": [{"name": "정육면체 立方体 <&>\u0001"}, {"mesh": {"shape": "torus"}}]})");
    const QImage expected = drawEachWay(" --panel 2d --stage world --matrices --size 800x800", "144");
    EXPECT_EQ(QImage(path("pdf.png")).size(), QSize(1600, 1600));
    EXPECT_LT(roughDifference(expected, QImage(path("svg.png"))), 2);
    EXPECT_LT(roughDifference(expected, QImage(path("pdf.png"))), 1);
    EXPECT_FALSE(read("k.svg").contains("<image") || read("k.pdf").contains("/Subtype /Image"));

    for (const QByteArray& bytes : {read("k.svg"), runOther("pdftotext", {"k.pdf", "-"}).out}) {
        const QString text = QString::fromUtf8(bytes);
        EXPECT_TRUE(text.contains("정육면체") && text.contains("立方体"));
    }
}

TEST_F(VectorExports, ADenseWireframeTakesFewBytes) {
    write("k.pipelens", R"({"version": 1, "objects": [{"transforms": [{"scale": 1.8}],
        "mesh": {"shape": "sphere", "widthSegments": 90, "heightSegments": 60}}]})");
    const QImage expected = drawEachWay(" --panel 2d --size 1200x900", "288");
    const auto showing = [&](const QByteArray& show) {
        write("other.pipelens",
              read("k.pipelens").replace(R"("objects")", R"("show": )" + show + R"(, "objects")"));
        return picture(" --panel 2d --size 1200x900", "other.pipelens");
    };
    const std::array lacking{showing(R"({"points": false})"), showing(R"({"backFaces": "hidden"})")};
    for (const char* name : {"svg.png", "pdf.png"}) {
        const double difference = roughDifference(expected, QImage(path(name)));
        EXPECT_LT(difference, 4) << name;
        for (const QImage& other : lacking)
            EXPECT_LT(difference, roughDifference(other, QImage(path(name)))) << name;
    }
    EXPECT_FALSE(read("k.svg").contains("<image"));
    EXPECT_LT(read("k.svg").size(), 700'000); // 22,000 marks
    EXPECT_LT(read("k.pdf").size(), 300'000);
}

TEST_F(Commands, AShaderThatDoesNotCompileIsRefused) {
    write("s.pipelens",
          R"({"version": 1, "shaders": {"fragment": "#version 330 core\nvoid main() { oops; }"}})");
    expectRefusal(run("render s.pipelens -o s.png"), 1, "shaders.fragment: Line 2");
    EXPECT_FALSE(QFile::exists(path("s.png")));
}

TEST_F(Commands, CheckSaysWhenANameMeansTwoObjects) {
    write("twins.pipelens",
          R"({"version": 1, "objects": [{"name": "a"}, {"name": "a", "transforms": [{"scale": 2}]}]})");
    write("mine.csv", output("trace twins.pipelens --format csv"));
    expectRefusal(run("check twins.pipelens mine.csv"), 1, "Several objects are named");
    write("mine.csv", "object,vertex,world_x\n1,0,-2\n");
    EXPECT_EQ(run("check twins.pipelens mine.csv").status, 0);
}

TEST_F(Commands, InfoWarnsOfATextureThatIsNoPicture) {
    write("a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    write("a.mtl", "newmtl m\nmap_Kd a.png\n");
    write("a.png", "words");
    EXPECT_TRUE(output("info a.obj").contains("not an image"));
}

TEST_F(Commands, APictureWrittenThroughALinkOpensByEitherPath) {
    write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    ASSERT_TRUE(QDir(path(".")).mkpath("deep/down") && QFile::link(path("deep/down"), path("link")));
    output("render a.obj -o link/a.png");
    for (const QString picture : {"link/a.png", "deep/down/a.png"})
        EXPECT_TRUE(output("info " + picture).contains(R"("faces": 1)"));
}

TEST_F(Commands, TheSheetHasEveryStage) {
    output("render cube.pipelens -o sheet.svg --stage all --panel 2d");
    for (const char* caption :
         {"Model<", "World<", "View<", "Clip<", "NDC<", "Screen<", "Pixels<", "Dividing by w"})
        EXPECT_TRUE(read("sheet.svg").contains(caption)) << caption;
}

TEST_F(Commands, AnimationsAreFramesOrVideos) {
    writeCube("none", R"({"scale": 0.5})");
    output("render cube.pipelens -o turn.png --animate turntable --bare --seconds 1 --fps 4");
    ASSERT_EQ(names(), QStringList({"cube.pipelens", "turn-0001.png", "turn-0002.png", "turn-0003.png",
                                    "turn-0004.png"}));
    EXPECT_EQ(QImage(path("turn-0001.png")).pixel(200, 150), 0xffff0000);
    EXPECT_EQ(QImage(path("turn-0003.png")).pixel(200, 150), 0xffffffff);
    if (!installed("ffprobe"))
        GTEST_SKIP() << "needs ffmpeg";
    for (const QString name : {"a.mp4", "a.gif"}) {
        output("render cube.pipelens --size 321x121 --seconds 1 --fps 10 -o " + name);
        EXPECT_EQ(
            runOther("ffprobe",
                     QString("-v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 " + name)
                         .split(' '))
                .out.trimmed(),
            "10");
    }
    environment.insert("PATH", folder());
    expectRefusal(run("render cube.pipelens -o b.mp4"), 1, "ffmpeg");
}

} // namespace
} // namespace pipelens
