// A figure in motion, as numbered pictures or a video.
#pragma once

#include "ui/export/export_file.h"

namespace pipelens {

/// The figure as `time` runs from 0 to 1. A turntable ends where it began.
Figure figureAt(Figure figure, Motion motion, double time);

/// name-0001.png and so on for name.png, from frame 0.
QString frameName(const QString& path, int frame);

/// Writes every frame under its name. None appears until all are made.
std::optional<Problem> exportFrames(const ExportJob& job, const QString& path, const Progress& progress);

/// Empty where ffmpeg is not installed.
QString ffmpegProgram();

/// MP4 or GIF.
std::optional<Problem> writeVideo(QIODevice& file, ExportJob job, bool gif, const Progress& progress);

} // namespace pipelens
