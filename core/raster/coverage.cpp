// Wide lines and dots cover a pixel by how far inside them its centre is: a = radius + ½ − distance, within
// 0…1. Each thread owns a band of rows, and draws the marks that reach into it.
#include "core/raster/coverage.h"

#include "core/base/parallel.h"
#include "core/base/quickly.h"
#include "core/raster/thin_lines.h"

#include <cstring>
#include <numeric>

namespace pipelens {
namespace {

/// Wide marks are inked this many pixels at once, so the buffer is that much wider than the drawing.
constexpr int inkLanes = 8;

void inkLanesAt(std::uint8_t* pixels, const std::uint16_t* ink) {
    std::array<std::uint8_t, inkLanes> copy; // which compilers keep in one vector register
    std::memcpy(copy.data(), pixels, inkLanes);
#pragma GCC unroll 1 // unrolled, it would no longer be seen as one vector operation
    for (int lane = 0; lane < inkLanes; ++lane)
        copy[lane] = leftBare(copy[lane], fullInk - ink[lane]);
    std::memcpy(pixels, copy.data(), inkLanes);
}

/// Writes the marks that reach between two heights to `placed`, in the buffer's own pixels.
template <class Mark>
std::span<const Segment> placeMarks(const Batch<Mark>& batch, float scale, Vec2f origin, Vec2f heights,
                                    Segment* placed) {
    const std::span<Segment> all(placed, batch.marks.size());
    std::ranges::transform(batch.marks, placed, [=](const Mark& mark) {
        return Segment{endsOf(mark).from * scale - origin, endsOf(mark).to * scale - origin};
    });
    if (batch.min.y * scale - origin.y >= heights[0] && batch.max.y * scale - origin.y <= heights[1])
        return all;
    const auto reaches = [=](std::size_t mark) {
        const float from = placed[mark].from.y, to = placed[mark].to.y;
        return int(std::max(from, to) >= heights[0]) & int(std::min(from, to) <= heights[1]);
    };
    std::size_t count = 0;
    forEachWanted(0, all.size(), reaches, [&](std::size_t mark) { placed[count++] = placed[mark]; });
    return all.first(count);
}

/// The first row of each thread's band, and the end of the last, so that they have about equal work.
template <class Mark>
std::vector<int> bandTops(const std::vector<Mark>& sample, float scale, const Coverage& coverage) {
    constexpr float costOfStarting = 5; // in pixels of length
    std::vector<float> costs(coverage.size.y);
    for (const Mark& mark : sample) {
        const auto [from, to] = endsOf(mark);
        costs[int((from.y + to.y) / 2 * scale) - coverage.origin.y] +=
            costOfStarting + glm::distance(from, to) * scale;
    }
    std::partial_sum(costs.begin(), costs.end(), costs.begin());
    std::vector<int> tops(coverage.threads + 1, coverage.size.y);
    for (std::size_t band = 0; band < coverage.threads; ++band)
        tops[band] =
            int(std::ranges::lower_bound(costs, costs.back() * float(band) / float(coverage.threads)) -
                costs.begin());
    return tops;
}

/// Calls `draw(band, ends)` for the marks in each band, in the buffer's own pixels. No ink may land further
/// than `reach` from a mark, so only rows need checking, never columns.
template <class Mark, class Draw>
Coverage coverByBands(const Batches<Mark>& batches, float scale, float reach, Draw draw) {
    if (batches.empty())
        return {};
    const Segment box = boxOf(batches);
    Coverage coverage;
    coverage.origin = Size(glm::floor(box.from * scale - reach)) - 1;
    coverage.size = Size(glm::ceil(box.to * scale + reach)) + Size(inkLanes + 1, 1) - coverage.origin;
    coverage.bytes = std::make_unique_for_overwrite<std::uint8_t[]>(coverage.count());
    const Vec2f origin(coverage.origin);

    // Waiting for a thread on a busy machine can take far longer than a small drawing does.
    const std::size_t work = coverage.count() + 256 * markCount(batches);
    coverage.threads = work < 1'500'000 ? 1 : threadCount();

    const std::vector<int> tops = bandTops(sampleOf(batches), scale, coverage);

    parallelTasks(coverage.threads, [&](std::size_t number) {
        const CoverageBand band{coverage.bytes.get(), coverage.size.x, tops[number], tops[number + 1]};
        if (band.top == band.bottom)
            return;
        // Cleared by its own thread, a band starts out in the cache of the core that draws it.
        std::fill(band.bytes + band.top * band.stride, band.bytes + band.bottom * band.stride, 255);
        const float above = float(band.top) - reach, below = float(band.bottom) + reach;
        std::vector<Segment> reaching;
        for (const Batch<Mark>& batch : batches) {
            if (batch.max.y * scale - origin.y < above || batch.min.y * scale - origin.y > below)
                continue;
            reaching.resize(std::max(reaching.size(), batch.marks.size()));
            runQuickly([&] {
                draw(band, placeMarks<Mark>(batch, scale, origin, {above, below}, reaching.data()));
            });
        }
    });
    return coverage;
}

/// max(x, 0) without a comparison, which would keep a loop from becoming vector instructions.
float positivePart(float x) {
    return (x + std::abs(x)) / 2;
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
        for (int x = left; x <= right; x += inkLanes) {
            std::array<std::uint16_t, inkLanes> ink;
#pragma GCC unroll 1
            for (int lane = 0; lane < inkLanes; ++lane) {
                const float over = float(x + lane) - start.x;
                const float ahead = over * along.x + down * along.y, aside = over * along.y - down * along.x;
                const float beyond = positivePart(std::abs(ahead - length / 2) - length / 2);
                const float inside = reach - std::sqrt(aside * aside + beyond * beyond);
                const float amount = (1 - positivePart(1 - positivePart(inside))) * strength;
                // NOLINTNEXTLINE(bugprone-incorrect-roundings): lround is no vector instruction
                ink[lane] = std::uint16_t(int(amount + 0.5F));
            }
            inkLanesAt(row + x, ink.data());
        }
    }
}

/// One dot, drawn in advance at several positions within a pixel.
class DotStamps {
public:
    DotStamps(double diameter, double opacity)
        : phases_(diameter < 16 ? 8 : 2), margin_(int(std::ceil(std::max(diameter, 1.0) / 2))),
          rows_(2 * margin_ + 1), columns_((rows_ + inkLanes - 1) / inkLanes * inkLanes) {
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
            for (int x = 0; x < columns; x += inkLanes, ink += inkLanes)
                inkLanesAt(row + x, ink);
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
                                drawThinLines(band, lines, int(std::lround(strength)));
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

void tintCoverage(std::span<const std::uint8_t> coverage, std::uint32_t color, std::uint32_t* pixels) {
    runQuickly([=] {
        std::ranges::transform(coverage, pixels, [=](std::uint32_t bare) {
            const std::uint32_t covered = 255 - bare;
            // Two channels at once, times 0…256.
            const std::uint32_t share = covered + (covered >> 7), mask = 0x00FF00FF, half = 0x00800080;
            return (((color & mask) * share + half) >> 8 & mask) |
                   (((color >> 8 & mask) * share + half) & ~mask);
        });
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
