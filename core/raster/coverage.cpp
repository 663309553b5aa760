// A mark that covers a fraction a of a pixel takes that share of what is still uncovered:
//     c′ = c + (1 − c) a
// Thin lines follow Wu: each step along the longer axis shares its ink between the two nearest pixels. Wide
// lines and dots cover a pixel by how far inside them its centre is: a = radius + ½ − distance, within 0…1.
// Each thread owns a band of rows, and draws the marks that reach into it.
#include "core/raster/coverage.h"

#include "core/base/parallel.h"

#include <cstring>

namespace pipelens {
namespace {

constexpr int fullInk = 256;

std::uint8_t inked(std::uint8_t covered, int ink) {
    return std::uint8_t(covered + (std::uint16_t((255 - covered) * ink + fullInk / 2) >> 8));
}

/// The rows from `top` up to `bottom` of a coverage buffer.
struct CoverageBand {
    std::uint8_t* bytes;
    std::ptrdiff_t stride;
    int top, bottom;
};

/// Rows of dots are inked this many pixels at once, so the buffer is that much wider than the drawing.
constexpr int stampStep = 8;

/// Calls `draw(band, ends)` for the marks in each band, in the buffer's own pixels. No ink may land further
/// than `reach` from a mark, so only rows need checking, never columns.
template <class Mark, class Draw>
Coverage coverByBands(const Batches<Mark>& batches, float scale, float reach, Draw draw) {
    if (batches.empty())
        return {};
    const Segment box = boxOf(batches);
    Coverage coverage;
    coverage.origin = Size(glm::floor(box.from * scale - reach)) - 1;
    coverage.size = Size(glm::ceil(box.to * scale + reach)) + Size(stampStep + 1, 1) - coverage.origin;
    coverage.bytes.resize(std::size_t(coverage.size.x) * coverage.size.y);
    const Vec2f origin(coverage.origin);

    // The bands hold about equally many marks.
    std::vector<Mark> sample = sampleOf(batches);
    const std::size_t bandCount = std::min(threadCount(), sample.size());
    std::vector<int> tops(bandCount + 1, coverage.size.y);
    tops[0] = 0;
    for (std::size_t band = 1; band < bandCount; ++band) {
        const auto split = sample.begin() + std::ptrdiff_t(band * sample.size() / bandCount);
        std::ranges::nth_element(sample, split, {}, [](const Mark& mark) { return endsOf(mark).from.y; });
        tops[band] = int(endsOf(*split).from.y * scale - origin.y);
    }

    parallelTasks(bandCount, [&](std::size_t number) {
        const CoverageBand band{coverage.bytes.data(), coverage.size.x, tops[number], tops[number + 1]};
        const float above = float(band.top) - reach, below = float(band.bottom) + reach;
        std::vector<Segment> reaching;
        for (const Batch<Mark>& batch : batches) {
            if (batch.max.y * scale - origin.y < above || batch.min.y * scale - origin.y > below)
                continue;
            reaching.resize(std::max(reaching.size(), batch.marks.size()));
            Segment* next = reaching.data();
            for (const Mark& mark : batch.marks) { // without a branch, which would often be mispredicted
                const Segment ends{endsOf(mark).from * scale - origin, endsOf(mark).to * scale - origin};
                *next = ends;
                next += int(std::max(ends.from.y, ends.to.y) >= above) &
                        int(std::min(ends.from.y, ends.to.y) <= below);
            }
            draw(band, std::span<const Segment>(reaching.data(), next));
        }
    });
    return coverage;
}

constexpr float thinLineReach = 2;

/// `u` is the line's longer axis and `v` the other. `ink(offset, amount)` inks one pixel.
template <class Ink>
void walkThinLine(const Segment& line, std::ptrdiff_t stride, float strength, Ink ink) {
    const bool steep = std::abs(line.to.y - line.from.y) > std::abs(line.to.x - line.from.x);
    const std::array ends{line.from.x, line.from.y, line.to.x, line.to.y};
    const int u = int(steep), v = 1 - u;
    const float begin = std::min(ends[u], ends[u + 2]), end = std::max(ends[u], ends[u + 2]);
    if (begin == end)
        return;
    const float slope = (ends[v + 2] - ends[v]) / (ends[u + 2] - ends[u]);
    const std::ptrdiff_t uStep = steep ? stride : 1, vStep = stride + 1 - uStep;
    const int first = int(begin), last = int(end);

    constexpr float one = 4294967296.0F; // v has 32 bits of fraction
    auto across = std::int64_t((ends[v] - 0.5F + slope * (float(first) + 0.5F - ends[u])) * one);
    const auto acrossStep = std::int64_t(slope * one);
    std::ptrdiff_t along = first * uStep;
    const auto step = [&](int amount) {
        const std::ptrdiff_t offset = along + (across >> 32) * vStep;
        const int second = int(std::uint32_t(across) * std::uint64_t(amount) >> 32);
        ink(offset, amount - second);
        ink(offset + vStep, second);
        along += uStep;
        across += acrossStep;
    };
    // The end pixels get only the part of their step that the line spans.
    step(int((std::min(end, float(first + 1)) - begin) * strength + 0.5F));
    if (first == last)
        return;
    for (int middle = first + 1; middle < last; ++middle)
        step(int(strength + 0.5F));
    step(int((end - float(last)) * strength + 0.5F));
}

void drawThinLines(CoverageBand band, std::span<const Segment> lines, float strength) {
    const float top = float(band.top) + thinLineReach, bottom = float(band.bottom) - thinLineReach;
    const auto ink = [=](std::ptrdiff_t offset, int amount) {
        band.bytes[offset] = inked(band.bytes[offset], amount);
    };
    const auto inkIfOurs = [=](std::ptrdiff_t offset, int amount) {
        if (offset >= band.top * band.stride && offset < band.bottom * band.stride)
            ink(offset, amount);
    };
    for (const Segment& line : lines) {
        if (std::min(line.from.y, line.to.y) >= top && std::max(line.from.y, line.to.y) < bottom)
            walkThinLine(line, band.stride, strength, ink);
        else
            walkThinLine(line, band.stride, strength, inkIfOurs);
    }
}

/// `reach` is the radius plus half a pixel, where the coverage falls to zero.
void drawWideLine(CoverageBand band, const Segment& line, float reach, float strength) {
    const Vec2f start = line.from - 0.5F; // so that pixel centres are whole numbers
    const float length = glm::distance(line.from, line.to);
    const Vec2f along = length > 1e-6F ? (line.to - line.from) / length : Vec2f(1, 0);
    const Vec2f low = glm::min(line.from, line.to) - 0.5F - reach,
                high = glm::max(line.from, line.to) - 0.5F + reach;
    const bool level = std::abs(along.y) < 1e-6F;
    const float runPerRow = level ? 0 : along.x / along.y;
    const float halfRun = level ? length + reach : reach / std::abs(along.y);

    for (int y = std::max(int(low.y) + 1, band.top); y <= std::min(int(high.y), band.bottom - 1); ++y) {
        const float down = float(y) - start.y;
        const float middle = start.x + down * runPerRow;
        const int left = int(std::clamp(middle - halfRun, low.x, high.x)) + 1;
        const int right = int(std::clamp(middle + halfRun, low.x, high.x));
        std::uint8_t* const row = band.bytes + y * band.stride;
        for (int x = left; x <= right; ++x) {
            const float over = float(x) - start.x;
            const float ahead = over * along.x + down * along.y, aside = over * along.y - down * along.x;
            const float beyond = std::max(-ahead, ahead - length);
            const float distance = beyond > 0 ? std::sqrt(aside * aside + beyond * beyond) : std::abs(aside);
            row[x] = inked(row[x], int(std::min(std::max(reach - distance, 0.0F), 1.0F) * strength + 0.5F));
        }
    }
}

/// One dot, drawn in advance at several positions within a pixel.
class DotStamps {
public:
    DotStamps(double diameter, double opacity)
        : phases_(diameter < 16 ? 8 : 2), margin_(int(std::ceil(std::max(diameter, 1.0) / 2))),
          rows_(2 * margin_ + 1), columns_((rows_ + stampStep - 1) / stampStep * stampStep) {
        // The soft rim adds π/12 to a disc's area. A dot smaller than a pixel gets fainter instead.
        const double radius = std::sqrt(std::max(diameter * diameter / 4 - 1.0 / 12, 1.0 / 6));
        const double strength = fullInk * opacity * std::min(diameter * diameter, 1.0);
        for (int phase = 0; phase < phases_ * phases_; ++phase) {
            const Vec2 centre =
                (Vec2(Size(phase % phases_, phase / phases_)) + 0.5) / double(phases_) + (margin_ - 0.5);
            for (int y = 0; y < rows_; ++y) {
                for (int x = 0; x < columns_; ++x) {
                    const double inside = radius + 0.5 - glm::distance(Vec2(x, y), centre);
                    ink_.push_back(std::uint16_t(std::lround(std::clamp(inside, 0.0, 1.0) * strength)));
                }
            }
        }
    }

    [[nodiscard]] float reach() const { return float(margin_ + 1); }

    void draw(CoverageBand band, const Vec2f& centre) const {
        const Size pixel(centre);
        const Size phase((centre - Vec2f(pixel)) * float(phases_));
        const Size corner = pixel - margin_;
        const int columns = columns_;
        const int first = std::clamp(band.top - corner.y, 0, rows_),
                  end = std::min(rows_, band.bottom - corner.y);
        const std::uint16_t* ink =
            ink_.data() + std::ptrdiff_t((phase.y * phases_ + phase.x) * rows_ + first) * columns;
        for (int y = first; y < end; ++y) {
            std::uint8_t* const row = band.bytes + (corner.y + y) * band.stride + corner.x;
            for (int x = 0; x < columns; x += stampStep, ink += stampStep) {
                std::array<std::uint8_t, stampStep> pixels; // a copy, which compilers turn into one vector
                std::memcpy(pixels.data(), row + x, stampStep);
                for (int lane = 0; lane < stampStep; ++lane)
                    pixels[lane] = inked(pixels[lane], ink[lane]);
                std::memcpy(row + x, pixels.data(), stampStep);
            }
        }
    }

private:
    int phases_, margin_, rows_, columns_;
    std::vector<std::uint16_t> ink_;
};

} // namespace

Coverage coverLines(const Batches<Segment>& segments, const CoveragePen& pen) {
    const auto width = float(pen.width * pen.scale);
    const auto strength = float(fullInk * pen.opacity) * std::min(width, 1.0F);
    if (width <= 1) {
        return coverByBands(segments, float(pen.scale), thinLineReach,
                            [=](const CoverageBand& band, std::span<const Segment> lines) {
                                drawThinLines(band, lines, strength);
                            });
    }
    const float reach = width / 2 + 0.5F;
    return coverByBands(segments, float(pen.scale), reach,
                        [=](const CoverageBand& band, std::span<const Segment> lines) {
                            for (const Segment& line : lines)
                                drawWideLine(band, line, reach, strength);
                        });
}

Coverage coverDots(const Batches<Dot>& dots, const CoveragePen& pen) {
    const DotStamps stamps(pen.width * pen.scale, pen.opacity);
    return coverByBands(dots, float(pen.scale), stamps.reach(),
                        [&](const CoverageBand& band, std::span<const Segment> centres) {
                            for (const Segment& centre : centres)
                                stamps.draw(band, centre.from);
                        });
}

void lookUpCoverage(const Coverage& coverage, const std::uint32_t* table, std::uint32_t* pixels) {
    const std::uint8_t* const bytes = coverage.bytes.data();
    parallelFor(coverage.bytes.size(), 65536, [=](std::size_t begin, std::size_t end) {
        std::transform(bytes + begin, bytes + end, pixels + begin,
                       [=](std::uint8_t byte) { return table[byte]; });
    });
}

Batches<Segment> cutIntoDashes(const Batches<Segment>& segments, double dash, double gap) {
    Batches<Segment> result(segments.size());
    parallelTasks(segments.size(), [&](std::size_t batch) {
        std::vector<Segment> dashes;
        for (const Segment& line : segments[batch].marks) {
            const double length = glm::distance(line.from, line.to);
            const auto at = [&](double distance) {
                return distance < length ? glm::mix(line.from, line.to, float(distance / length)) : line.to;
            };
            for (int number = 0; number == 0 || number * (dash + gap) < length; ++number)
                dashes.push_back({at(number * (dash + gap)), at(number * (dash + gap) + dash)});
        }
        result[batch] = makeBatch<Segment>(dashes);
    });
    return result;
}

} // namespace pipelens
