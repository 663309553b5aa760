#include "ui/paint/guide_shapes.h"

#include <algorithm>

namespace pipelens {
namespace {

/// At right angles to `along` in the picture, and one unit long.
Vec3 sideways(const Vec3& along) {
    return unitOrZero({-along.y, along.x, 0});
}

class GuideTriangles {
public:
    explicit GuideTriangles(Vec2 size) : size_(size) {}

    void addPolygon(const std::vector<Vec3>& corners, const QColor& color) {
        for (std::size_t corner = 2; corner < corners.size(); ++corner) {
            for (const Vec3& p : {corners[0], corners[corner - 1], corners[corner]}) {
                positions_.emplace_back(2 * p.x / size_.x - 1, 1 - 2 * p.y / size_.y,
                                        std::clamp(p.z, -1.0, 1.0));
                colors_.push_back(Rgba::of({color.redF(), color.greenF(), color.blueF()}));
            }
        }
    }

    void addLine(const LineShape& shape, bool dashed, const QColor& color) {
        const double period = (dashPattern[0] + dashPattern[1]) * shape.width;
        double travelled = 0;
        for (std::size_t index = 1; index < shape.shaft.size(); ++index) {
            const Vec3& from = shape.shaft[index - 1];
            const Vec3 along = shape.shaft[index] - from;
            const double length = glm::length(Vec2(along));
            const Vec3 side = sideways(along) * (shape.width / 2);
            // Pieces overlap a little, which closes the joins of a curve.
            const Vec3 cap = Vec3(side.y, -side.x, 0) * 0.5;
            const auto addPiece = [&](double begin, double end) {
                const Vec3 a = from + along * (std::max(begin, 0.0) / length) - cap;
                const Vec3 b = from + along * (std::min(end, length) / length) + cap;
                if (end > 0 && length > 0)
                    addPolygon({a - side, b - side, b + side, a + side}, color);
            };
            if (dashed) {
                const double phase = std::fmod(travelled, period);
                for (int dash = 0; dash * period - phase < length; ++dash)
                    addPiece(dash * period - phase, dash * period - phase + dashPattern[0] * shape.width);
            } else {
                addPiece(0, length);
            }
            travelled += length;
        }
        addPolygon(shape.head, color);
    }

    /// Empties the list into a call.
    void flush(std::vector<DrawCall>& calls, double opacity) {
        if (positions_.empty())
            return;
        DrawCall& call = calls.emplace_back();
        call.count = positions_.size();
        call.positions = makeBuffer(std::exchange(positions_, {}));
        call.colors = makeBuffer(std::exchange(colors_, {}));
        call.color.a = float(opacity);
        call.cull = Cull::None;
    }

private:
    Vec2 size_;
    std::vector<Vec3f> positions_;
    std::vector<Rgba> colors_;
};

} // namespace

LineShape shapeOf(const Guides::Line& line, const Theme& theme) {
    LineShape shape{line.points, {}, line.stroke.width * theme.lineWidth()};
    if (!line.arrow)
        return shape;
    const Vec3 tip = line.points.back();
    const auto reach = [&](const Vec3& p) { return glm::length(Vec2(tip - p)); };
    const double fullLength = 3.2 * shape.width + 3.5 * theme.scale;
    while (shape.shaft.size() > 2 && reach(shape.shaft[shape.shaft.size() - 2]) < fullLength)
        shape.shaft.pop_back();
    const Vec3 before = shape.shaft[shape.shaft.size() - 2];
    if (reach(before) < 1e-6)
        return shape;
    const double length = std::min(fullLength, 0.8 * reach(before));
    const Vec3 base = glm::mix(tip, before, length / reach(before));
    shape.shaft.back() = base;
    shape.head = {tip, base + sideways(tip - before) * (0.4 * length),
                  base - sideways(tip - before) * (0.4 * length)};
    return shape;
}

void addHiddenGuides(RenderPass& pass, const Guides& guides, const Theme& theme) {
    GuideTriangles triangles(guides.size);
    std::vector<DrawCall> opaque;
    for (const Guides::Line& line : guides.lines) {
        if (!line.stroke.onTop)
            triangles.addLine(shapeOf(line, theme), line.stroke.dashed, theme.color(line.stroke));
    }
    triangles.flush(opaque, 1);
    pass.calls.insert(pass.calls.begin(), opaque.begin(), opaque.end());

    for (std::size_t index = 0; index < guides.fills.size(); ++index) {
        const Guides::Fill& fill = guides.fills[index];
        if (!fill.stroke.onTop)
            triangles.addPolygon(fill.corners, theme.color(fill.stroke));
        if (index + 1 == guides.fills.size() || guides.fills[index + 1].opacity != fill.opacity)
            triangles.flush(pass.calls, fill.opacity);
    }
}

} // namespace pipelens
