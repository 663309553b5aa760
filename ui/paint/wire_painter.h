// A mesh's edges and vertices for QPainter: as paths where that is quick or the output is a vector file, and
// otherwise as an image of the same marks.
#pragma once

#include "core/pipeline/wireframe.h"

#include <QColor>
#include <QImage>
#include <QLineF>
#include <QList>
#include <QPen>

class QPainter;

namespace pipelens {

struct WireStyle {
    QColor line;
    QColor culledLine; ///< also of culled dots
    QColor dot;
    double lineWidth = 1.5; ///< the most; marks shrink as they crowd
    double dotDiameter = 6;
    bool edges = true;
    bool dots = false;
    enum class Culled { Hidden, Dashed, Shown } culled = Culled::Hidden;
};

class WireDrawing {
public:
    /// The heavy part, for any thread. `deviceScale` is device pixels to one painter unit.
    static WireDrawing prepare(const WireJob& job, const WireStyle& style, double deviceScale,
                               bool vectorOnly);

    /// Cheap. The picture's top left corner is at the painter's origin, and job.size is in its units.
    void paint(QPainter& painter) const;

    /// The marks of one pen, held in one of three ways.
    struct Layer {
        QPen pen;
        QList<QLineF> lines;
        QList<QPointF> points;
        QImage image;
        QPoint imageOrigin; ///< in device pixels
    };

    /// From the bottom up; none is empty.
    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }

private:
    std::vector<Layer> layers_;
    double deviceScale_ = 1;
};

} // namespace pipelens
