// Everything that the export dialog and `render` write.
#pragma once

#include "ui/export/figure.h"

#include <QStringList>

namespace pipelens {

enum class Motion { None, Stages, Turntable };

struct ExportJob {
    Figure figure;
    QSize size;            ///< pixels, or points in a PDF; an empty one is the figure's default
    bool withScene = true; ///< a still PNG carries its scene
    Motion motion =
        Motion::None; ///< a PNG becomes numbered frames; a video with none runs through the stages
    double seconds = 8;
    int framesPerSecond = 25;
    bool faceTable = false; ///< a CSV file lists the faces instead of the vertices
    QStringList inputs;     ///< files never to write over, besides the scene's meshes and textures

    [[nodiscard]] TraceFormat tableFormat() const {
        return faceTable ? TraceFormat::FaceCsv : TraceFormat::VertexCsv;
    }
    [[nodiscard]] QSize pixels() const { return size.isEmpty() ? defaultSize(figure) : size; }
};

/// In lower case, without the dot.
QStringList exportSuffixes();

/// The suffix picks the format. On failure, whatever was at `path` is whole.
std::optional<Problem> exportFile(const ExportJob& job, const QString& path, const Progress& progress = {});

/// Makes an empty pipelens-0001.png in the folder, or the first such name after all that are taken.
Result<QString> claimScreenshotName(const QString& folder);

} // namespace pipelens
