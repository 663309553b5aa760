#include "tests/window/monkey/playground.h"

#include "core/io/scene_file.h"
#include "tests/support/paths.h"
#include "tests/support/random_scene.h"
#include "ui/widgets/window/user_settings.h"

#include <QImage>
#include <gtest/gtest.h>

namespace pipelens::test {
namespace {

QByteArray rippledSheetObj(int side) {
    QByteArray text;
    for (int vertex = 0; vertex < side * side; ++vertex)
        text += QString("v %1 %2 %3\n").arg(vertex % side).arg(vertex / side).arg(vertex % 7).toLatin1();
    for (int corner = 1; corner < side * (side - 1); ++corner) {
        if (corner % side != 0) {
            text += QString("f %1 %2 %3 %4\n")
                        .arg(corner)
                        .arg(corner + 1)
                        .arg(corner + side + 1)
                        .arg(corner + side)
                        .toLatin1();
        }
    }
    return text;
}

} // namespace

Playground::Playground() : folderBefore_(QDir::currentPath()) {
    for (const QFileInfo& sample : QDir(dataFile("forms")).entryInfoList(QDir::Files))
        QFile::copy(sample.filePath(), path(sample.fileName()));
    const QByteArray large = rippledSheetObj(145);
    write("large.obj", large);
    write("large and broken.obj", large + "f 1 2 -999999\n");
    write("one point.obj", "v 1 2 3\n");
    write("no area.obj", "v 0 0 0\nv 0 0 0\nv 0 0 0\nf 1 2 3\n");
    write("empty.stl", "");
    write("noise.png", "\x89PNG\r\n\x1a\n and no more");
    write("cut.pipelens", R"({"version": 1, "objects": [{"me)");
    write("cut.pipelesson", R"({"version": 1, "steps": [)");
    write("lost.pipelens", R"({"version": 1, "objects": [{"mesh": {"file": "gone.obj"}}]})");
    write("family.pipelens", R"({"version": 1, "objects": [{"name": "a", "mesh": {"shape": "torus"}},
        {"name": "b", "parent": "a", "mesh": {"shape": "cube"}, "transforms": [{"translate": [2, 0, 0]}]}]})");
    write("homework.csv", "vertex,world_x,world_y,world_z\n0,1,2,3\n1,4,5,6\n");
    QImage texture(5, 3, QImage::Format_RGB32);
    texture.fill(Qt::red);
    EXPECT_TRUE(texture.save(path("texture.png")));
    Dice random(1);
    for (const char* name : {"a.pipelens", "b.pipelens", "c.pipelens", "d.pipelens"})
        EXPECT_FALSE(saveScene({randomScene(random), {}}, path(name), FileLinks::Relative));
    given_ = QDir(folder()).entryList(QDir::Files);

    QDir::setCurrent(folder());
    userSettings().clear();
    userSettings().setValue("export/folder", folder());
}

Playground::~Playground() {
    userSettings().clear();
    QDir::setCurrent(folderBefore_);
}

QString Playground::fileToOpen(Dice& dice, const QStringList& patterns) const {
    const QStringList fitting = QDir(folder()).entryList(patterns, QDir::Files);
    return path(dice.among(fitting.isEmpty() || dice.oneIn(5) ? given_ : fitting));
}

QString Playground::fileToSave(Dice& dice) const {
    return path(dice.among({"saved", "saved", "week 1.2", "저장 & <b>", "no folder/saved"}));
}

void Playground::removeSavedFiles() const {
    for (const QString& name : QDir(folder()).entryList(QDir::Files)) {
        if (!given_.contains(name))
            QFile::remove(path(name));
    }
}

} // namespace pipelens::test
