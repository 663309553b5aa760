#include "ui/export/export_file.h"

#include "core/base/limits.h"
#include "core/io/atomic_file.h"
#include "core/io/scene_file.h"
#include "ui/export/animation.h"
#include "ui/export/pdf_output.h"
#include "ui/export/png_writer.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace pipelens {
namespace {

std::optional<Problem> exportPng(const ExportJob& job, const QString& path, const Progress& progress) {
    const Result<QByteArray> scene = job.withScene
                                         ? sceneToText({*job.figure.scene, job.figure.view},
                                                       QFileInfo(path).absolutePath(), FileLinks::Private)
                                         : QByteArray();
    if (!scene)
        return scene.problem();
    const auto half = [&](double start) {
        return [&, start](double done) { return !progress || progress(start + done / 2); };
    };
    const Result<QImage> image = figureImage(job.figure, job.pixels(), half(0));
    if (!image)
        return image.problem();
    return writeFile(path, [&](QIODevice& file) {
        return writePng(file, *image, *scene, half(0.5)) ? std::nullopt : std::optional(exportCancelled());
    });
}

std::optional<Problem> paintVectors(QPaintDevice& device, const ExportJob& job, const Progress& progress) {
    // The solid panels are images; give them room to be enlarged.
    const QSize size = job.pixels();
    const double density =
        job.figure.bare ? 1 : std::clamp(4000.0 / std::max(size.width(), size.height()), 1.0, 2.0);
    QPainter painter(&device);
    return paintFigure(painter, QRectF({}, size), job.figure, {density, true}, progress);
}

std::optional<Problem> writeSvg(QIODevice& file, const ExportJob& job, const Progress& progress) {
    QBuffer text;
    QSvgGenerator svg;
    svg.setOutputDevice(&text);
    svg.setResolution(96);
    svg.setSize(job.pixels());
    svg.setViewBox(QRect({}, job.pixels()));
    svg.setTitle("Pipelens");
    svg.setDescription(stageKey(job.figure.view.stage()));
    auto problem = paintVectors(svg, job, progress);
    // XML cannot hold the control characters that a name might.
    text.buffer().removeIf([](uchar letter) { return letter < ' ' && letter != '\n'; });
    file.write(text.data());
    return problem;
}

std::optional<Problem> writePdf(QIODevice& file, const ExportJob& job, const Progress& progress) {
    PdfOutput output(file);
    QPdfWriter pdf(&output);
    pdf.setCreator("Pipelens");
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(job.pixels(), {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    return paintVectors(pdf, job, progress);
}

std::optional<Problem> exportBySuffix(const ExportJob& job, const QString& path, const Progress& progress) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!exportSuffixes().contains(suffix))
        return Problem{
            Text::tr("the name must end in one of: %1").arg(exportSuffixes().join(", ").toStdString())};
    if (std::max(job.pixels().width(), job.pixels().height()) > limits::exportSide)
        return Problem{
            Text::tr("the picture is larger than the limit of %1 pixels a side").arg(limits::exportSide)};
    if (suffix == "png" && job.motion != Motion::None)
        return exportFrames(job, path, progress);
    if (auto problem = refuseToOverwrite(path, *job.figure.scene, job.inputs))
        return problem;
    if (suffix == "png")
        return exportPng(job, path, progress);
    return writeFile(path, [&](QIODevice& file) -> std::optional<Problem> {
        if (suffix == "svg")
            return writeSvg(file, job, progress);
        if (suffix == "pdf")
            return writePdf(file, job, progress);
        if (suffix != "csv")
            return writeVideo(file, job, suffix == "gif", progress);
        bool cancelled = false;
        writeTrace(file, *job.figure.scene, job.tableFormat(), [&](double done) {
            cancelled = progress && !progress(done);
            return !cancelled;
        });
        return cancelled ? std::optional(exportCancelled()) : std::nullopt;
    });
}

} // namespace

QStringList exportSuffixes() {
    return {"png", "svg", "pdf", "mp4", "gif", "csv"};
}

std::optional<Problem> exportFile(const ExportJob& job, const QString& path, const Progress& progress) {
    std::optional<Problem> problem = exportBySuffix(job, path, progress);
    if (problem && problem->file.empty())
        problem->file = path.toStdString();
    return problem;
}

Result<QString> claimScreenshotName(const QString& folder) {
    qint64 number = 0;
    for (const QString& name : QDir(folder).entryList({"pipelens-*.png"}))
        number = std::max<qint64>(number, name.mid(9).chopped(4).toInt());
    for (;;) {
        QFile file(QDir(folder).filePath(QString("pipelens-%1.png").arg(++number, 4, 10, QChar('0'))));
        if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            return file.fileName();
        if (!file.exists())
            return unwritable(file.fileName(), file.errorString());
    }
}

} // namespace pipelens
