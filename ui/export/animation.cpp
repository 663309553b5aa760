#include "ui/export/animation.h"

#include "core/io/atomic_file.h"
#include "core/io/scene_file.h"
#include "ui/export/png_writer.h"

#include <QDir>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>

namespace pipelens {
namespace {

/// Turned as a whole about the camera's up direction, through the middle of the selected object.
ScenePtr turnedScene(Scene scene, std::size_t selected, double degrees) {
    const Vec3 centre(makeChain(scene).models[selected] *
                      point(scene.objects[selected].mesh->bounds().centre()));
    for (Object& object : scene.objects) {
        if (object.parent.empty()) {
            object.transforms.insert(object.transforms.end(), {Transform::translate(-centre),
                                                               Transform::rotate(degrees, scene.camera.up),
                                                               Transform::translate(centre)});
        }
    }
    return std::make_shared<const Scene>(std::move(scene));
}

int frameCount(const ExportJob& job) {
    return std::max(2, qRound(job.seconds * job.framesPerSecond));
}

using FrameSink = std::function<std::optional<Problem>(int frame, const QImage&)>;

std::optional<Problem> renderFrames(const ExportJob& job, const Progress& progress, const FrameSink& take) {
    const int count = frameCount(job);
    for (int frame = 0; frame < count; ++frame) {
        const double time = double(frame) / (job.motion == Motion::Turntable ? count : count - 1);
        const Result<QImage> image =
            figureImage(figureAt(job.figure, job.motion, time), job.pixels(),
                        [&](double done) { return !progress || progress((frame + done) / count); });
        if (auto problem = image ? take(frame, *image) : image.problem())
            return problem;
    }
    return std::nullopt;
}

QStringList ffmpegArguments(const ExportJob& job, bool gif) {
    const QString input = QString("-v error -f rawvideo -pix_fmt rgb0 -s %1x%2 -r %3 -i - ")
                              .arg(job.pixels().width())
                              .arg(job.pixels().height())
                              .arg(job.framesPerSecond);
    // Players want MP4 in 4:2:0 colour, which needs even sides.
    return (input + (gif ? "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none -f gif"
                         : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=gray -pix_fmt yuv420p -movflags "
                           "+faststart -f mp4"))
        .split(' ');
}

} // namespace

Figure figureAt(Figure figure, Motion motion, double time) {
    if (motion == Motion::Stages) {
        // Each stage rests for a while before it moves on.
        const double steps = time * (stageCount - 0.6);
        figure.view.position = std::floor(steps) + glm::smoothstep(0.41, 1.0, glm::fract(steps));
    } else if (motion == Motion::Turntable && figure.view.position < double(Stage::Screen) && !figure.bare) {
        figure.view.orbit.yaw += 360 * time;
    } else if (motion == Motion::Turntable) {
        figure.scene = turnedScene(*figure.scene, figure.view.selection.object, 360 * time);
    }
    return figure;
}

QString frameName(const QString& path, int frame) {
    return path.section('.', 0, -2) + QString("-%1.png").arg(frame + 1, 4, 10, QChar('0'));
}

std::optional<Problem> exportFrames(const ExportJob& job, const QString& path, const Progress& progress) {
    for (int frame = 0; frame < frameCount(job); ++frame) {
        if (auto problem = refuseToOverwrite(frameName(path, frame), *job.figure.scene, job.inputs))
            return problem;
    }
    const QTemporaryDir staging(QFileInfo(path).path() + "/.pipelens-frames-XXXXXX");
    if (!staging.isValid())
        return unwritable(path, staging.errorString());
    auto problem = renderFrames(job, progress, [&](int frame, const QImage& image) {
        return writeFile(frameName(staging.filePath("frame.png"), frame), [&](QIODevice& file) {
            writePng(file, image, {});
            return std::nullopt;
        });
    });
    if (problem)
        return Problem{problem->cause};
    for (int frame = 0; frame < frameCount(job); ++frame) {
        std::error_code error;
        std::filesystem::rename(frameName(staging.filePath("frame.png"), frame).toStdU16String(),
                                frameName(path, frame).toStdU16String(), error);
        if (error)
            return unwritable(frameName(path, frame), QString::fromStdString(error.message()));
    }
    return std::nullopt;
}

QString ffmpegProgram() {
    return QStandardPaths::findExecutable("ffmpeg");
}

std::optional<Problem> writeVideo(QIODevice& file, ExportJob job, bool gif, const Progress& progress) {
    if (ffmpegProgram().isEmpty())
        return Problem{Text::tr("MP4 and GIF need the program ffmpeg; PNG frames do not")};
    if (job.motion == Motion::None)
        job.motion = job.figure.bare ? Motion::Turntable : Motion::Stages;
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return unwritable(QDir::tempPath(), scratch.errorString());
    QFile video(scratch.filePath("video"));
    QProcess ffmpeg;
    ffmpeg.start(ffmpegProgram(), ffmpegArguments(job, gif) << video.fileName());
    const auto failure = [&] {
        const QString complaint = QString::fromUtf8(ffmpeg.readAllStandardError()).section('\n', 0, 0);
        return Problem{Text::tr("ffmpeg failed: %1")
                           .arg((complaint.isEmpty() ? ffmpeg.errorString() : complaint).toStdString())};
    };

    auto problem = renderFrames(job, progress, [&](int, const QImage& image) -> std::optional<Problem> {
        QImage opaque(image.size(), QImage::Format_RGBX8888);
        opaque.fill(job.figure.background == Background::Dark ? Qt::black : Qt::white);
        QPainter(&opaque).drawImage(0, 0, image);
        ffmpeg.write(reinterpret_cast<const char*>(opaque.constBits()), opaque.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) {
        }
        return ffmpeg.state() == QProcess::NotRunning ? std::optional(failure()) : std::nullopt;
    });
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() != QProcess::NotRunning && !ffmpeg.waitForFinished(50)) {
        if (!problem && progress && !progress(1))
            problem = exportCancelled();
        if (problem)
            ffmpeg.kill();
    }
    if (problem)
        return problem;
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0 ||
        !video.open(QIODevice::ReadOnly))
        return failure();
    file.write(video.readAll());
    return std::nullopt;
}

} // namespace pipelens
