// Looks inside the rasteriser: what happened at one pixel, and pictures of what the colours do not show.
#pragma once

#include "core/pipeline/draw_call.h"

namespace pipelens {

/// One primitive's try at one pixel.
struct Fragment {
    std::size_t call = 0; ///< in the pass
    int object = -1;
    /// Counted from the start of the index list, not from DrawCall::first; for lines and points, their
    /// number.
    std::size_t triangle = 0;
    std::array<Index, 3> vertices{}; ///< in the call's buffers

    Vec3 weights{0}; ///< barycentric, on the screen, of the whole triangle even where it was clipped
    Vec3 perspectiveWeights{0}; ///< the same after correction by 1/w
    double inverseW = 0;
    double depth = 0;       ///< as the depth format stores it
    double depthBefore = 0; ///< what it was compared with
    bool passed = false;
    std::optional<Vec2> uv; ///< where the call has texture coordinates
    Rgba color;             ///< from the shader, even if it failed; premultiplied
    Rgba result;            ///< the pixel afterwards
};

/// In drawing order. Pixels count from the top left; one outside the picture has no history.
std::vector<Fragment> pixelHistory(const RenderPass& pass, int x, int y);

constexpr Rgba farthestDepthColor{51, 51, 51, 255};

struct DepthImage {
    Image image;        ///< the nearest is white and the farthest dark grey; transparent where nothing is
    double nearest = 0; ///< stored depths; both zero in an empty picture
    double farthest = 0;
};

DepthImage depthImage(const RenderPass& pass);

struct OverdrawImage {
    Image image;                       ///< overdrawColor of each count
    std::vector<std::uint32_t> counts; ///< fragments at each pixel, passed or not, in the image's order
    std::uint64_t fragments = 0;
    std::uint64_t coveredPixels = 0;
    std::uint32_t most = 0;
};

/// Transparent for 0, then ever brighter up to `brightestOverdraw` and more.
Rgba overdrawColor(std::uint32_t count);
constexpr std::uint32_t brightestOverdraw = 6;

OverdrawImage overdrawImage(const RenderPass& pass);

/// Two pictures agree at a pixel if no channel differs by more than this many 255ths.
constexpr int agreementTolerance = 2;

/// For the largest difference of any channel.
Rgba differenceColor(int difference);

struct ImageComparison {
    /// Transparent where neither covers, dark grey where equal, lighter within the tolerance, and magenta
    /// beyond.
    Image difference;
    std::size_t covered = 0; ///< pixels that are not the background in either picture
    std::size_t agreeing = 0;
    int largestDifference = 0;

    /// In 0…1; 1 where nothing is covered.
    [[nodiscard]] double agreement() const { return covered == 0 ? 1 : double(agreeing) / double(covered); }
};

/// `background` is the pass's. Pictures of different sizes agree nowhere.
ImageComparison compareImages(const Image& first, const Image& second, Rgba background = {});

} // namespace pipelens
