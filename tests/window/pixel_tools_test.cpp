#include "tests/window/window_user.h"
#include "ui/gl/gl_renderer.h"
#include "ui/gl/offscreen.h"
#include "ui/paint/builtin_textures.h"
#include "ui/paint/panel_picture.h"
#include "ui/widgets/panels/panel_pair.h"

namespace pipelens::test {
namespace {

class PixelTools : public WindowTest {
protected:
    PanelPair& panels() { return partOf<PanelPair>(window); }
    void painted() {
        settle();
        waitForPictures();
    }
    void open(const QString& tool, Stage stage) {
        document.changeView([&](ViewState& view) { view.position = double(stage); });
        window.showTool(tool);
        QCoreApplication::processEvents();
        painted();
    }
    /// A point of the camera's picture, from 0 to 1 across and down.
    QPoint onPicture(const QString& panel, double across, double down) {
        const QRectF area = letterbox(part(panel).rect(), document.scene()->aspect(), 1);
        return (area.topLeft() + QPointF(across * area.width(), down * area.height())).toPoint();
    }
    QColor colorAt(const QString& panel, double across, double down) {
        painted();
        const QImage picture = part(panel).grab().toImage();
        return picture.pixelColor(onPicture(panel, across, down) * picture.devicePixelRatio());
    }
    testing::AssertionResult says(const QString& label, const QString& words) {
        const QLabel& shown = part<QLabel>(label);
        if (QTest::qWaitFor([&] { return shown.isVisible() && shown.text().contains(words); }, 20000))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << shown.text().toStdString();
    }
    void pickChoice(const QString& key, const QString& label) {
        QTest::keyClicks(&part<QComboBox>(key), label);
    }
    QListWidgetItem* listedCall(const QString& start) {
        const auto find = [&] { return part<QListWidget>("glCalls").findItems(start, Qt::MatchStartsWith); };
        return QTest::qWaitFor([&] { return !find().isEmpty(); }, 20000) ? find().first() : nullptr;
    }
    static void clickRow(QListWidget& list, const QListWidgetItem* item) {
        list.scrollToItem(item);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
    }
    QPlainTextEdit& fragmentEditor() {
        partOf<QTabWidget>(part("dock.drawCall")).setCurrentIndex(2);
        return partOf<QPlainTextEdit>(part("fragmentShader"));
    }
    /// Types on the shader's last line, before its closing brace.
    void typeAtEnd(const QString& code) {
        QPlainTextEdit& editor = fragmentEditor();
        editor.moveCursor(QTextCursor::End);
        ASSERT_TRUE(editor.find("}", QTextDocument::FindBackward));
        QTest::keyClick(&editor, Qt::Key_Left);
        QTest::keyClicks(&editor, code);
    }
};

} // namespace

TEST_F(PixelTools, ClickingABigPixelTellsItsHistory) {
    document.set(parameter("cull"), int(Cull::None));
    open("properties", Stage::Pixels);
    for (const QString panel : {"solidPanel", "wirePanel"}) {
        const int column = panel == "solidPanel" ? 13 : 14;
        QTest::mouseClick(&part(panel), Qt::LeftButton, {}, onPicture(panel, (column + 0.5) / 32, 15.5 / 24));
        EXPECT_EQ(document.selection().pixel, Size(column, 15));
        painted();
    }
    auto& history = part<QListWidget>("pixelHistory");
    ASSERT_TRUE(history.isVisible());
    // The white face is drawn first, and hides the one that comes later.
    ASSERT_EQ(history.count(), 2);
    EXPECT_TRUE(history.item(0)->text().contains("of face 0") && history.item(0)->text().contains("passes"));
    EXPECT_TRUE(history.item(1)->text().contains("fails"));
    document.set(parameter("pixels.edges"), false);
    const QColor shown = colorAt("wirePanel", 14.25 / 32, 15.25 / 24);
    EXPECT_TRUE(
        says("pixelSummary", QString("%1, %2, %3").arg(shown.red()).arg(shown.green()).arg(shown.blue())));
    EXPECT_NEAR(colorAt("solidPanel", 14.25 / 32, 15.25 / 24).red(), shown.red(), 2);

    clickRow(history, history.item(0));
    EXPECT_EQ(document.selection().face, 0U);
    pickChoice("draw.interpolation", "A");
    EXPECT_FALSE(history.item(0)->text().contains("corrected"));
    typeInto(part("pixelColumn"), "0");
    EXPECT_TRUE(says("pixelSummary", "Nothing covers"));
}

TEST_F(PixelTools, TheWheelAndADragMoveTheGlassAndLeaveTheSceneAlone) {
    open("pixel", Stage::Pixels);
    const ScenePtr before = document.scene();
    QWidget& panel = part("wirePanel");
    const QPoint at = onPicture("wirePanel", 10.5 / 32, 8.5 / 24);
    QWheelEvent wheel(at, panel.mapToGlobal(at), {}, {0, 1200}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&panel, &wheel);
    EXPECT_NEAR(document.view().pixelZoom.zoom, 4, 0.1);
    painted();
    QTest::mouseClick(&panel, Qt::LeftButton, {}, at);
    EXPECT_EQ(document.selection().pixel, Size(10, 8));

    const QPoint twoCells = onPicture("wirePanel", 8.0 / 32, 0) - onPicture("wirePanel", 0, 0);
    QTest::mousePress(&panel, Qt::LeftButton, {}, at);
    QTest::mouseMove(&panel, at + twoCells);
    QTest::mouseRelease(&panel, Qt::LeftButton, {}, at + twoCells);
    painted();
    QTest::mouseClick(&panel, Qt::LeftButton, {}, at);
    EXPECT_EQ(document.selection().pixel, Size(8, 8));
    EXPECT_EQ(document.scene(), before);
}

TEST_F(PixelTools, PlayFillsTheTrianglesInOrderAndCanBeStopped) {
    document.reset(shapeScene({ShapeKind::Plane}));
    open("pixel", Stage::Screen);
    click("playTriangles");
    EXPECT_EQ(part<QPushButton>("playTriangles").text(), "Stop");
    click("playTriangles");
    EXPECT_FALSE(document.animating());
    EXPECT_LT(document.scene()->draw.progress, 1);
    click("playTriangles");
    painted();
    EXPECT_EQ(document.scene()->draw.progress, 1);
    EXPECT_EQ(document.view().stage(), Stage::Pixels);
    EXPECT_NE(part<QPushButton>("playTriangles").text(), "Stop");
}

TEST_F(PixelTools, ClosePlanesFightInTheWindowUntilNearMovesOut) {
    open("depth", Stage::Screen);
    const auto showsThrough = [&] {
        painted();
        const QImage picture = part("solidPanel").grab().toImage();
        bool orange = false;
        for (double down = 0.35; down < 0.65; down += 0.005)
            orange =
                orange ||
                picture.pixelColor(onPicture("solidPanel", 0.5, down) * picture.devicePixelRatio()).red() >
                    200;
        return orange;
    };
    click("closePlanes");
    EXPECT_TRUE(says("depthVerdict", "they z-fight"));
    EXPECT_TRUE(says("depthReading", "Vertex 0: distance 10"));
    EXPECT_TRUE(showsThrough());
    const QImage plot = part("depthPlot").grab().toImage();

    typeInto(partOf<QWidget>(part("dock.depth"), "camera.near"), "2");
    EXPECT_TRUE(says("depthVerdict", "tells them apart"));
    EXPECT_FALSE(showsThrough());
    EXPECT_NE(part("depthPlot").grab().toImage(), plot);
    typeInto(partOf<QWidget>(part("dock.depth"), "camera.near"), "20");
    EXPECT_TRUE(says("depthReading", "not between near and far"));
}

TEST_F(PixelTools, TheFlatViewSelectsTheFaceAtAPlaceOfTheTexture) {
    document.reset(shapeScene({ShapeKind::Sphere}));
    open("texture", Stage::Screen);
    pickChoice("object.texture", "L");
    EXPECT_TRUE(says("textureNote", "1024×512"));
    painted();
    QWidget& flat = part("uvView");
    const auto placeClicked = [&](QPoint offset) {
        QTest::mouseClick(&flat, Qt::LeftButton, {}, flat.rect().center() + offset);
        const MeshData& mesh = document.object().mesh->data();
        return document.selection().face ? mesh.vertexUvs[mesh.face(*document.selection().face)[0]]
                                         : Vec2f(-1);
    };
    const Vec2f upperRight = placeClicked({70, -40}), lowerLeft = placeClicked({-70, 35});
    EXPECT_TRUE(upperRight.x > 0.55 && upperRight.y > 0.55);
    EXPECT_TRUE(lowerLeft.x > 0 && lowerLeft.x < 0.45 && lowerLeft.y < 0.45);

    const QImage upright = flat.grab().toImage();
    click("object.flipV");
    EXPECT_NE(flat.grab().toImage(), upright);
    QTest::keyClick(&part("draw.mapping"), Qt::Key_Down);
    EXPECT_TRUE(says("wirePanelTitle", "Forward mapping"));
}

TEST_F(PixelTools, AnImageFileIsChosenInTheToolAndLandsOnTheMesh) {
    const QTemporaryDir folder;
    QImage green(6, 4, QImage::Format_RGB32);
    green.fill(Qt::green);
    ASSERT_TRUE(green.save(folder.filePath("lawn.png")));
    open("texture", Stage::Screen);
    whenAsked<QFileDialog>(window, [&](QFileDialog& dialog) {
        partOf<QLineEdit>(dialog, "fileNameEdit").setText(folder.filePath("lawn.png"));
        static_cast<QDialog&>(dialog).accept();
    });
    click("openTexture");
    EXPECT_TRUE(says("textureNote", "lawn.png\n6×4"));
    const QColor shown = colorAt("solidPanel", 0.45, 0.62);
    EXPECT_TRUE(shown.green() > 80 && shown.red() < 10);
}

TEST_F(PixelTools, ATextureTooLargeForTheGpuGetsANote) {
    if (!glAvailable())
        GTEST_SKIP() << "needs OpenGL";
    open("texture", Stage::Screen);
    document.edit("", [](Scene& scene) {
        scene.objects[0].texture = TextureKind::Checker;
        scene.objects[0].image = makeTexture({{1 << 17, 1}, std::vector<Rgba>(1 << 17)});
    });
    EXPECT_TRUE(says("textureNote", "too large for this GPU"));
}

TEST_F(PixelTools, TheCallsFollowTheSceneAndEachLinkReachesItsControl) {
    if (!glAvailable())
        GTEST_SKIP() << "needs OpenGL";
    open("drawCall", Stage::Screen);
    EXPECT_NE(listedCall("glDrawElements(GL_TRIANGLES, 36,"), nullptr);
    EXPECT_NE(listedCall("glCullFace(GL_BACK)"), nullptr);
    document.set(parameter("cull"), int(Cull::Front));
    EXPECT_NE(listedCall("glCullFace(GL_FRONT)"), nullptr);
    document.set(parameter("object.texture"), int(TextureKind::Checker));
    open("drawCall", Stage::Pixels);
    ASSERT_NE(listedCall("glViewport(0, 0, 32, 24)"), nullptr);

    auto& list = part<QListWidget>("glCalls");
    QSet<QString> followed;
    for (int row = 0; row < list.count(); ++row) {
        const QString key = list.item(row)->data(Qt::UserRole).toString();
        if (key.isEmpty() || followed.contains(key))
            continue;
        followed << key;
        window.showTool("drawCall");
        QCoreApplication::processEvents();
        clickRow(list, list.item(row));
        EXPECT_TRUE(QTest::qWaitFor([&] { return part(key).isVisible(); })) << key.toStdString();
    }
    EXPECT_GE(followed.size(), 10);
}

TEST_F(PixelTools, AnEditedShaderIsComparedAndAnErrorLeavesTheLastGoodOneDrawing) {
    if (!glAvailable())
        GTEST_SKIP() << "needs OpenGL";
    open("drawCall", Stage::Screen);
    const QColor original = colorAt("solidPanel", 0.45, 0.62);
    typeAtEnd("pixel.r *= 1.0; ");
    EXPECT_TRUE(says("shaderNotice", "shader matches"));
    typeAtEnd("pixel = vec4(1, 0, 0, 1); ");
    EXPECT_TRUE(says("shaderNotice", "no longer matches the CPU's picture: 0%"));
    EXPECT_EQ(colorAt("solidPanel", 0.45, 0.62), QColor(Qt::red));

    typeAtEnd("pixel = nonsense; ");
    const int line = fragmentEditor().textCursor().blockNumber() + 1;
    EXPECT_TRUE(says("shaderNotice", "does not compile"));
    const auto& errors = partOf<QLabel>(part("fragmentShader"), "shaderErrors");
    EXPECT_TRUE(QTest::qWaitFor([&] { return errors.text().startsWith(QString("Line %1:").arg(line)); }));
    ASSERT_EQ(fragmentEditor().extraSelections().size(), 1);
    EXPECT_EQ(fragmentEditor().extraSelections()[0].cursor.blockNumber() + 1, line);
    EXPECT_EQ(colorAt("solidPanel", 0.45, 0.62), QColor(Qt::red));

    QTest::mouseClick(&partOf<QPushButton>(part("fragmentShader")), Qt::LeftButton);
    EXPECT_EQ(fragmentEditor().toPlainText().toStdString(), builtInShaders().fragment);
    EXPECT_FALSE(part("shaderNotice").isVisible());
    EXPECT_EQ(colorAt("solidPanel", 0.45, 0.62), original);

    window.showOnlyTools({});
    document.undoStack().undo();
    EXPECT_TRUE(says("shaderNotice", "does not compile"));
}

TEST(PixelToolsWithoutGl, SayThatNoCallsAreMadeAndNoShadersRun) {
    if (glAvailable()) {
        // OpenGL cannot be given back, so this runs again in a process that has none.
        EXPECT_EQ(QProcess::execute(
                      QCoreApplication::applicationFilePath(),
                      {"-platform", "offscreen", "--gtest_filter=PixelToolsWithoutGl.*", "--gtest_brief=1"}),
                  0);
        return;
    }
    Document document;
    document.edit("", [](Scene& scene) { scene.shaders.fragment = builtInShaders().fragment + "// edited"; });
    MainWindow window(document);
    window.show();
    window.showTool("drawCall");
    for (const QString name : {"callsNote", "shaderNotice"})
        EXPECT_TRUE(QTest::qWaitFor([&] { return partOf<QLabel>(window, name).text().contains("OpenGL"); }));
    EXPECT_EQ(partOf<QListWidget>(window, "glCalls").count(), 0);
    EXPECT_TRUE(partOf<QPlainTextEdit>(window).isReadOnly());
}

} // namespace pipelens::test
