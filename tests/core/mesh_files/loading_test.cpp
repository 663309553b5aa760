#include "core/base/limits.h"
#include "tests/core/mesh_files/reading.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace pipelens::test {
namespace {

class FileLoading : public testing::Test {
protected:
    QString make(const QString& name, qint64 size = 1) {
        const QString path = folder_.filePath(name);
        QFile file(path);
        EXPECT_TRUE(QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
                    file.resize(size));
        return file.fileName();
    }
    QString resolve(const QString& written) {
        return resolvePath(written, folder_.filePath("model"), loading_);
    }
    std::string refusal(const QString& path) {
        const Result<QByteArray> bytes = readFile(path, limits::meshFileBytes, loading_);
        return bytes ? "" : bytes.problem().cause.str();
    }

    QTemporaryDir folder_;
    Loading loading_;
};

TEST_F(FileLoading, PathsAsOtherMachinesSpellThem) {
    const QFileInfo map(make("model/Maps/Bär 1.png"));
    for (const char* written :
         {"Maps/Bär 1.png", "maps\\BÄR 1.PNG", "./Maps//Ba\xCC\x88r 1.png", "..\\MODEL\\maps\\bär 1.png",
          "C:\\Users\\x\\maps\\Bär 1.png", "\"Maps/Bär 1.png\"", "file:///C:/x/Maps/B%C3%A4r%201.png"})
        EXPECT_EQ(QFileInfo(resolve(written)), map) << written;
    EXPECT_EQ(resolve("maps\\gone.png"), folder_.filePath("model/maps/gone.png"));
}

TEST_F(FileLoading, TheWrittenPathComesBeforeANamesake) {
    make("model/a.png");
    const QString meant = make("other/a.png");
    EXPECT_EQ(resolve("../other/a.png"), meant);
    EXPECT_EQ(resolve(meant), meant);
}

TEST_F(FileLoading, EmbeddedFilesComeBeforeTheDisk) {
    const QString path = make("model/a.mtl");
    loading_.embedded = {{path, "embedded"}};
    EXPECT_EQ(resolve("D:\\A.MTL"), path);
    EXPECT_EQ(*readFile(folder_.filePath("model/../model/a.mtl"), 100, loading_), "embedded");
    EXPECT_FALSE(readFile(path, 3, loading_));
    EXPECT_EQ(loading_.filesRead, QStringList{path});
}

TEST_F(FileLoading, OnlyRegularFilesWithinTheLimitAreRead) {
    EXPECT_EQ(refusal(folder_.filePath("gone")), "there is no such file");
    EXPECT_EQ(refusal(folder_.path()), "this is not a regular file");
#ifdef Q_OS_UNIX
    EXPECT_EQ(refusal(make("large", limits::meshFileBytes + 1)),
              "the file is larger than the limit of 2 GiB");
    ASSERT_EQ(mkfifo(qPrintable(folder_.filePath("pipe")), 0600), 0);
    EXPECT_EQ(refusal(folder_.filePath("pipe")), "this is not a regular file");
#endif
    EXPECT_TRUE(loading_.filesRead.isEmpty());
}

TEST_F(FileLoading, ALongReadCanBeCancelled) {
    loading_.progress = [](double) { return false; };
    EXPECT_EQ(refusal(make("long", 40 << 20)), "loading was cancelled");
    EXPECT_TRUE(loading_.cancelled);
}

TEST_F(FileLoading, WithoutADecoderTexturesAreOnlyLocated) {
    const QString path = make("a.png");
    EXPECT_EQ(*readTexture(path, loading_), nullptr);
    EXPECT_EQ(loading_.filesRead, QStringList{path});
}

// Found by fuzzing: Qt complained on standard error of a name with a zero byte.
TEST_F(FileLoading, AZeroByteInANameIsJustAMissingFile) {
    testing::internal::CaptureStderr();
    EXPECT_EQ(refusal(resolve(QString::fromLatin1("a\0b", 3))), "there is no such file");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

} // namespace
} // namespace pipelens::test
