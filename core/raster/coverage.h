// Antialiased lines and dots of one colour, as one byte a pixel that says how much of it they leave bare.
#pragma once

#include "core/pipeline/wire_batches.h"

namespace pipelens {

/// Just large enough for what is drawn in it. Pixel (x, y) is the square from there to (x + 1, y + 1).
struct Coverage {
    Size origin{0, 0}; ///< of the top left pixel
    Size size{0, 0};
    std::unique_ptr<std::uint8_t[]> bytes; ///< row by row; 255 is bare, and 0 fully covered
    std::size_t threads = 1;               ///< how many a drawing this large is worth

    [[nodiscard]] std::size_t count() const { return std::size_t(size.x) * size.y; }
    /// How much is covered, up to 255. Zero outside.
    [[nodiscard]] int at(int x, int y) const {
        const Size p = Size(x, y) - origin;
        return p.x < 0 || p.y < 0 || p.x >= size.x || p.y >= size.y
                   ? 0
                   : 255 - bytes[std::size_t(p.y) * size.x + p.x];
    }
};

struct CoveragePen {
    double scale = 1;   ///< pixels to one unit of the marks
    double width = 1;   ///< of a line or dot, in the marks' units
    double opacity = 1; ///< of one mark; overlapping marks build up
};

/// As with QPainter, a line of one pixel or less is a pixel wide and fainter. Wider lines have round ends.
Coverage coverLines(const Batches<Segment>& segments, const CoveragePen& pen);

Coverage coverDots(const Batches<Dot>& dots, const CoveragePen& pen);

/// Writes to `pixels` each byte's covered share of an opaque colour's four channels, which is premultiplied
/// alpha.
void tintCoverage(std::span<const std::uint8_t> coverage, std::uint32_t color, std::uint32_t* pixels);

/// Cuts each segment into dashes, the first at its start.
Batches<Segment> cutIntoDashes(const Batches<Segment>& segments, double dash, double gap);

} // namespace pipelens
