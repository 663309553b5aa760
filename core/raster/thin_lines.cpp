// Wu's lines: each step along the longer axis shares its ink between the two nearest pixels.
#include "core/raster/thin_lines.h"

#include "core/base/quickly.h"

#include <utility>

namespace pipelens {
namespace {

/// How to walk some thin lines: a step for each pixel centre that a line passes along its longer axis. Lines
/// in a dense mesh are so short that planning costs more than walking, so it is a loop of its own, without
/// branches, which compilers turn into vector instructions.
struct ThinWalks {
    static constexpr std::size_t capacity = 128;
    static constexpr int fractionBits = 16;
    using Column = std::array<std::int32_t, capacity>;
    Column steps, first, steep, across,
        slope; ///< `across` is the other coordinate; it and `slope` are fixed point

    explicit ThinWalks(std::span<const Segment> lines) {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const float x0 = lines[line].from.x, y0 = lines[line].from.y, x1 = lines[line].to.x,
                        y1 = lines[line].to.y;
            const bool isSteep = std::abs(y1 - y0) > std::abs(x1 - x0);
            const float u0 = isSteep ? y0 : x0, u1 = isSteep ? y1 : x1;
            const float v0 = isSteep ? x0 : y0, v1 = isSteep ? x1 : y1;
            const float rise = (v1 - v0) / (u1 - u0 + 1e-20F);
            const int begin = int(std::min(u0, u1) - 0.5F) + 1;
            first[line] = begin;
            steps[line] = int(std::max(u0, u1) - 0.5F) + 1 - begin;
            steep[line] = int(isSteep);
            across[line] = int((v0 - 0.5F + rise * (float(begin) + 0.5F - u0)) * (1 << fractionBits));
            slope[line] = int(rise * (1 << fractionBits));
        }
    }
};

/// Lists the two pixels that each step inks, several steps at once, and then inks the list. Walking one line
/// after another would leave the processor guessing where each ends.
class ThinSteps {
public:
    ThinSteps(const CoverageBand& band, int strength) : band_(band), strength_(strength) {}

    void walk(std::span<const Segment> lines) {
        const ThinWalks walks(lines);
        const int strength = strength_, stride = int(band_.stride), top = band_.top * stride;
        const unsigned bandBytes = (band_.bottom - band_.top) * stride;
        int count = 0;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const int forward = walks.steep[line] ? stride : 1, aside = stride + 1 - forward;
            const int slope = walks.slope[line];
            int along = walks.first[line] * forward - top, across = walks.across[line],
                left = walks.steps[line];
            do {
#pragma GCC unroll 1 // unrolled, it would no longer be seen as one vector operation
                for (int step = 0; step < atOnce; ++step) {
                    const int there = across + step * slope;
                    const int offset = along + step * forward + (there >> ThinWalks::fractionBits) * aside;
                    const int second = (there & 0xFFFF) * strength >> ThinWalks::fractionBits;
                    // A pixel of another band becomes our first, with no ink.
                    const auto list = [&](int side, int pixel, int ink) {
                        const int ours = -int(unsigned(pixel) < bandBytes);
                        pixels_[side][count + step] = pixel & ours;
                        spared_[side][count + step] = fullInk - (ink & ours);
                    };
                    list(0, offset, strength - second);
                    list(1, offset + aside, second);
                }
                count += std::min(left, atOnce);
                if (count > capacity - atOnce)
                    inkListed(std::exchange(count, 0));
                along += atOnce * forward;
                across += atOnce * slope;
                left -= atOnce;
            } while (left > 0);
        }
        inkListed(count);
    }

private:
    static constexpr int atOnce = 8, capacity = 600;

    void inkListed(int count) {
        std::uint8_t* const bytes = band_.bytes + band_.top * band_.stride;
        for (int step = 0; step < count; ++step) {
            for (int side = 0; side < 2; ++side) {
                std::uint8_t& pixel = bytes[pixels_[side][step]];
                pixel = leftBare(pixel, spared_[side][step]);
            }
        }
    }

    CoverageBand band_;
    int strength_;
    std::array<std::array<std::int32_t, capacity>, 2> pixels_, spared_;
};

} // namespace

void drawThinLines(const CoverageBand& band, std::span<const Segment> lines, int strength) {
    runQuickly([&] {
        ThinSteps steps(band, strength);
        for (std::size_t done = 0; done < lines.size(); done += ThinWalks::capacity)
            steps.walk(lines.subspan(done, std::min(ThinWalks::capacity, lines.size() - done)));
    });
}

} // namespace pipelens
