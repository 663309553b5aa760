#include "core/raster/forward_mapping.h"

#include "core/base/parallel.h"
#include "core/raster/bands.h"
#include "core/raster/canvas.h"
#include "core/raster/rasterizer.h"
#include "core/raster/sampler.h"

namespace pipelens {
namespace {

using namespace raster;

constexpr double mostThrowingSteps = 4e7;
constexpr float farthestTexel = 1 << 21; ///< beyond which the grid's 32 bits run out

bool isThrown(const PreparedCall& prepared) {
    return prepared.corners == 3 && isTextured(prepared.call);
}

/// One side of a textured call; 0 for anything else.
int surfaceOf(const RenderPass& pass, const PreparedCall& prepared, const Figure& figure) {
    return isThrown(prepared) ? 1 + 2 * int(&prepared.call - pass.calls.data()) + (twiceArea(figure.grid) > 0)
                              : 0;
}

std::vector<int> visibleSurfaces(const RenderPass& pass) {
    std::vector<int> surfaces(std::size_t(pass.size.x) * pass.size.y);
    const Bands bands(pass);
    parallelTasks(bands.count(), [&](std::size_t band) {
        Canvas canvas(pass, bands.rows(band));
        bands.forEachFigureIn(band, [&](const PreparedCall& prepared, Index, const Figure& figure) {
            if (isGlass(prepared.call) && !isThrown(prepared))
                return;
            const int surface = surfaceOf(pass, prepared, figure);
            canvas.drawDepth(prepared, figure, [&](int x, int y, lanes::Mask passed) {
                forEachLane(x, passed,
                            [&](int column) { surfaces[imageOffset(pass.size, column, y)] = surface; });
            });
        });
    });
    return surfaces;
}

/// A triangle as it lies in the image, measured in texels.
struct TexelTriangle {
    TexelTriangle(const DrawCall& call, const Figure& figure, int level)
        : image(call.texture->levels[std::min<std::size_t>(level, call.texture->levels.size() - 1)]) {
        const auto corners = figure.atCorners(call.interpolation, [&](Index vertex) {
            return imageCoordinates((*call.uvs)[vertex], call.flipV) * Vec2f(image.size);
        });
        const Vec2f sum = glm::abs(corners[0]) + glm::abs(corners[1]) + glm::abs(corners[2]);
        if (!std::isfinite(sum.x + sum.y))
            return;
        tooLarge = sum.x + sum.y > farthestTexel;
        if (tooLarge)
            return;
        for (int corner = 0; corner < 3; ++corner)
            grid[corner] = snapped(corners[corner].x, corners[corner].y);
        if (twiceArea(grid) != 0)
            box = boxAround(grid);
    }

    const Image& image;
    bool tooLarge = false;
    GridTriangle grid{};
    PixelBox box{};
};

template <class Visit>
void forEachThrownFigure(const std::vector<PreparedCall>& calls, Visit visit) {
    for (const PreparedCall& prepared : calls) {
        for (std::size_t primitive = 0; isThrown(prepared) && primitive < prepared.primitiveCount;
             ++primitive)
            forEachFigure(prepared, primitive, [&](const Figure& figure) { visit(prepared, figure); });
    }
}

/// An estimate: a row of texels takes a step for each texel or for each pixel it crosses, whichever are
/// fewer.
double throwingSteps(const std::vector<PreparedCall>& calls, int level) {
    double steps = 0;
    forEachThrownFigure(calls, [&](const PreparedCall& prepared, const Figure& figure) {
        const TexelTriangle triangle(prepared.call, figure, level);
        if (triangle.tooLarge)
            steps = std::numeric_limits<double>::infinity();
        const PixelBox& texels = triangle.box;
        const PixelBox pixels = boxAround(figure.grid);
        const int crossed = pixels.right - pixels.left + pixels.top - pixels.bottom + 1;
        steps += double(texels.top - texels.bottom) * std::min(texels.right - texels.left, crossed) / 2;
    });
    return steps;
}

/// A point on the screen as (x·w, y·w, depth·w, w), which is linear in the texel's position.
struct LandingPlaces {
    LandingPlaces(const DrawCall& call, const Figure& figure, const TexelTriangle& triangle) {
        const auto screen = [&](int corner) {
            const WindowPoint& at = *figure.window[corner];
            return Vec4(at.x, at.y, at.depth, 1) /
                   (call.interpolation == Interpolation::Affine ? 1.0 : at.inverseW);
        };
        const auto texel = [&](int corner) {
            return Vec2(triangle.grid[corner].x, triangle.grid[corner].y) / double(subpixels);
        };
        const auto perTexel = glm::dmat2x4(screen(1) - screen(0), screen(2) - screen(0)) *
                              glm::inverse(glm::dmat2(texel(1) - texel(0), texel(2) - texel(0)));
        perColumn = perTexel[0];
        perRow = perTexel[1];
        origin = screen(0) - perTexel * texel(0);
    }

    /// How many texels of a row, from the one that lands at `place`, land in `pixel` before one leaves it.
    [[nodiscard]] int runIn(Size pixel, const Vec4& place, int most) const {
        double run = most;
        for (int axis = 0; axis < 2; ++axis) {
            const bool rising = perColumn[axis] * place.w > place[axis] * perColumn.w;
            const double border = pixel[axis] + rising;
            // Solves (place + n·perColumn)[axis] = border · (place + n·perColumn).w
            const double n = (border * place.w - place[axis]) / (perColumn[axis] - border * perColumn.w);
            if (n >= 0 && n < run)
                run = n;
        }
        return std::clamp(int(std::ceil(run)), 1, most);
    }

    Vec4 origin, perColumn, perRow;
};

class TexelThrower {
public:
    TexelThrower(const RenderPass& pass, ForwardMapping& result)
        : pass_(pass), result_(result), surfaces_(visibleSurfaces(pass)), nearest_(surfaces_.size(), notHit),
          landed_(surfaces_.size()) {}

    void throwFigure(const PreparedCall& prepared, const Figure& figure) {
        const TexelTriangle triangle(prepared.call, figure, result_.level);
        if (triangle.box.empty())
            return;
        const LandingPlaces places(prepared.call, figure, triangle);
        const int surface = surfaceOf(pass_, prepared, figure);
        const auto wrapped = [](int position, int size) { return (position % size + size) % size; };
        forEachSpan(triangle.grid, triangle.box, [&](int row, int begin, int end) {
            const Rgba* texels = &triangle.image.at(0, wrapped(row, triangle.image.size.y));
            // Neighbours that hit the same pixel are counted together, or 33 million would take too long.
            for (int column = begin, run = 0; column < end; column += run) {
                const Vec4 place =
                    places.origin + double(row) * places.perRow + double(column) * places.perColumn;
                const Vec3 at = Vec3(place) / place.w;
                const Size pixel = glm::clamp(Size(Vec2(at)), Size(0), pass_.size - 1);
                run = places.runIn(pixel, place, end - column);
                const float distance = float(prepared.projection.reversedDepth ? -at.z : at.z);
                if (Rgba* target = land(pixel, surface, distance, run))
                    *target = texels[wrapped(column, triangle.image.size.x)];
            }
        });
    }

    /// Multiplies the picture by the texels that landed, and marks the holes.
    void paint() {
        for (std::size_t pixel = 0; pixel < surfaces_.size(); ++pixel) {
            if (surfaces_[pixel] == 0)
                continue;
            const bool hole = nearest_[pixel] == notHit;
            ++result_.inverseLookups;
            result_.holes += hole;
            Rgba& color = result_.image.pixels[pixel];
            color = hole ? holeColor : Rgba::of(color.rgb() * landed_[pixel].rgb(), color.a / 255.0);
        }
    }

private:
    /// Counts the texels, and returns the pixel if they are the nearest to hit it so far.
    Rgba* land(Size pixel, int surface, float distance, int texels) {
        const std::size_t offset = imageOffset(pass_.size, pixel.x, pixel.y);
        result_.thrown += texels;
        if (surfaces_[offset] != surface) {
            result_.hidden += texels;
            return nullptr;
        }
        result_.repeatedHits += texels - (nearest_[offset] == notHit);
        if (distance >= nearest_[offset])
            return nullptr;
        nearest_[offset] = distance;
        return &landed_[offset];
    }

    static constexpr float notHit = std::numeric_limits<float>::infinity();
    const RenderPass& pass_;
    ForwardMapping& result_;
    std::vector<int> surfaces_;
    std::vector<float> nearest_;
    std::vector<Rgba> landed_;
};

/// The light and colour that each textured pixel's texel is multiplied by.
Image withWhiteTextures(RenderPass pass) {
    const TexturePtr white = makeTexture({{1, 1}, {{255, 255, 255, 255}}});
    for (DrawCall& call : pass.calls) {
        if (call.texture && call.primitive == Primitive::Triangles) {
            call.texture = white;
            call.filter = Filter::Nearest;
        }
    }
    return rasterize(pass);
}

} // namespace

ForwardMapping mapForward(const RenderPass& pass, int level) {
    constexpr int smallestLevel = 14; // of the largest texture
    const std::vector<PreparedCall> calls = prepareCalls(pass);
    ForwardMapping result{withWhiteTextures(pass)};
    result.level = std::clamp(level, 0, smallestLevel);
    double steps = throwingSteps(calls, result.level);
    while (steps > mostThrowingSteps && result.level < smallestLevel)
        steps = throwingSteps(calls, ++result.level);

    TexelThrower thrower(pass, result);
    if (steps <= mostThrowingSteps) {
        forEachThrownFigure(calls, [&](const PreparedCall& prepared, const Figure& figure) {
            thrower.throwFigure(prepared, figure);
        });
    }
    thrower.paint();
    return result;
}

} // namespace pipelens
