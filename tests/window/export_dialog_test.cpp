#include "core/io/scene_file.h"
#include "tests/support/scratch.h"
#include "tests/window/window_user.h"
#include "ui/widgets/export/export_dialog.h"
#include "ui/widgets/window/user_settings.h"

namespace pipelens {
namespace {

class Exporting : public test::WindowTest, public test::Scratch {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        userSettings().remove("export");
        userSettings().setValue("export/folder", folder());
        QObject::connect(&document, &Document::messagePosted, &window,
                         [this](const QString& text) { messages << text; });
    }

    ExportDialog& openDialog() {
        press(Qt::Key_E, Qt::ControlModifier);
        return dynamic_cast<ExportDialog&>(test::partOf<QDialog>(window));
    }
    bool awaitMessages(int count) {
        return QTest::qWaitFor([&] { return messages.size() == count; }, 60000);
    }

    QStringList messages;
};

TEST_F(Exporting, ThePreviewFollowsTheChoicesAndTheFileMatchesIt) {
    ExportDialog& dialog = openDialog();
    const auto previewCorner = [&] {
        const QImage image = test::partOf<QLabel>(dialog, "preview").pixmap().toImage();
        return image.isNull() ? -1 : qGray(image.pixel(0, 0));
    };
    EXPECT_TRUE(QTest::qWaitFor([&] { return previewCorner() == 255; }, 30000));
    QTest::keyClick(&test::partOf<QComboBox>(dialog, "background"), Qt::Key_Down);
    QTest::keyClick(&test::partOf<QComboBox>(dialog, "stage"), Qt::Key_Up);
    EXPECT_TRUE(QTest::qWaitFor([&] { return previewCorner() < 40; }, 30000));
    const int dark = previewCorner();
    test::partOf<QSpinBox>(dialog, "width").setValue(700);

    dialog.exportTo(path("a.png"));
    ASSERT_TRUE(awaitMessages(1));
    const QImage image(path("a.png"));
    EXPECT_EQ(image.width(), 700);
    EXPECT_EQ(qGray(image.pixel(0, 0)), dark);
    Loading loading;
    EXPECT_EQ(openScene(path("a.png"), loading)->view.stage(), Stage::Ndc);
}

// With a QFormLayout, this wrote past an array of Qt's. It takes many forms for that to hit something.
TEST_F(Exporting, ATableHidesTheChoicesForPicturesAndHarmsNothing) {
    userSettings().setValue("export/withScene", false);
    for (int round = 0; round < 300; ++round) {
        ExportForm form(figureOf(document), [] {});
        const QLayout& layout = *form.layout();
        const int tall = layout.sizeHint().height();
        test::partOf<QCheckBox>(form, "withScene").click();
        test::partOf<QComboBox>(form, "content").setCurrentText("Vertex table");
        QStringList shown;
        for (const QLabel* label : form.findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
            if (label->isVisibleTo(&form) && !label->text().isEmpty())
                shown << label->text();
        }
        ASSERT_EQ(shown, (QStringList{"Export", "Format"}));
        ASSERT_LT(layout.totalHeightForWidth(400), tall / 3);
    }
}

TEST_F(Exporting, ATypedEndingChoosesWhatIsExported) {
    ExportDialog& dialog = openDialog();
    test::whenAsked<QFileDialog>(window, [&](QFileDialog& files) {
        test::partOf<QLineEdit>(files, "fileNameEdit").setText(path("table.csv"));
        static_cast<QDialog&>(files).accept();
    });
    emit test::partOf<QDialogButtonBox>(dialog).accepted();
    ASSERT_TRUE(awaitMessages(1));
    EXPECT_EQ(names(), QStringList{"table.csv"});
    EXPECT_TRUE(read("table.csv").contains("world_x"));
}

TEST_F(Exporting, AFailureOrCancelKeepsTheDialogAndLeavesNothing) {
    ExportDialog& dialog = openDialog();
    dialog.exportTo(path("nowhere/a.png"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return dialog.message().contains("nowhere/a.png"); }, 30000));

    QTest::keyClicks(&test::partOf<QComboBox>(dialog, "content"), "Turn");
    test::partOf<QSpinBox>(dialog, "seconds").setValue(120);
    test::partOf<QSpinBox>(dialog, "width").setValue(200);
    dialog.exportTo(path("turn.png"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return test::partOf<QProgressBar>(dialog).value() > 0; }, 60000));
    QTest::mouseClick(&test::partOf<QPushButton>(dialog, "cancel"), Qt::LeftButton);
    ASSERT_TRUE(QTest::qWaitFor([&] { return dialog.message().contains("cancelled"); }, 30000));
    EXPECT_TRUE(dialog.isVisible());
    EXPECT_EQ(names(), QStringList());
}

TEST_F(Exporting, ScreenshotsAreNumberedPastWhatIsThere) {
    write("pipelens-0007.png", "mine");
    press(Qt::Key_F12);
    press(Qt::Key_F12);
    ASSERT_TRUE(awaitMessages(2));
    EXPECT_EQ(names(), QStringList({"pipelens-0007.png", "pipelens-0008.png", "pipelens-0009.png"}));
    EXPECT_EQ(read("pipelens-0007.png"), "mine");
    EXPECT_FALSE(QImage(path("pipelens-0009.png")).isNull());
}

TEST_F(Exporting, AWorkerCopiesWhatTheGuiThreadWouldDraw) {
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_TRUE(awaitMessages(1));
    const Figure figure = figureOf(document);
    EXPECT_TRUE(QApplication::clipboard()->image() == *figureImage(figure, defaultSize(figure)));
}

} // namespace
} // namespace pipelens
