#include "core/math/transforms.h"
#include "core/pipeline/clipping.h"
#include "core/pipeline/guides/guides.h"

namespace pipelens {

Vec3 Pen::onPicture(const Vec4& clip) const {
    // Where a line is vastly longer than the picture, rounding can leave its clipped end far outside.
    const Vec3 ndc = glm::clamp(Vec3(clip) / std::max(clip.w, 1e-300), -1.0, 1.0);
    return {(ndc.x + 1) / 2 * guides_.size.x, (1 - ndc.y) / 2 * guides_.size.y, ndc.z};
}

std::optional<Vec2> Pen::place(const Vec3& position) const {
    Vec4 clip = matrix_ * point(position);
    if (!isFinite(clip) || clip.w <= 0)
        return std::nullopt;
    // What lies on the picture's edge must not flicker with rounding.
    clip.w *= 1 + 1e-9;
    return outcode(clip) == 0 ? std::optional<Vec2>(onPicture(clip)) : std::nullopt;
}

void Pen::line(const std::vector<Vec3>& points, const Stroke& stroke) const {
    bool joined = false;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec4 from = matrix_ * point(points[index - 1]);
        const Vec4 to = matrix_ * point(points[index]);
        Span span;
        span.clip(from, to);
        if (span.empty() || !isFinite(from + to)) {
            joined = false;
            continue;
        }
        if (!joined || span.begin > 0)
            guides_.lines.push_back({{onPicture(glm::mix(from, to, span.begin))}, stroke});
        guides_.lines.back().points.push_back(onPicture(glm::mix(from, to, span.end)));
        joined = span.end == 1;
    }
}

void Pen::loop(std::vector<Vec3> points, const Stroke& stroke) const {
    points.push_back(points.front());
    line(points, stroke);
}

void Pen::arrow(const Vec3& from, const Vec3& to, const Stroke& stroke, const Text& name) const {
    const std::size_t before = guides_.lines.size();
    line({from, to}, stroke);
    if (guides_.lines.size() == before)
        return;
    Guides::Line& shaft = guides_.lines.back();
    shaft.arrow = true;
    if (!name.empty())
        guides_.labels.push_back(
            {shaft.points[1], Vec2(shaft.points[1] - shaft.points[0]) + 1e-6, name, stroke.ink});
}

void Pen::arc(const Vec3& centre, const Vec3& start, const Vec3& axis, double degrees, const Stroke& stroke,
              const Text& name) const {
    if (axis == Vec3(0))
        return;
    degrees = std::clamp(degrees, -360.0, 360.0);
    const auto turned = [&](double share) { return centre + Mat3(rotation(degrees * share, axis)) * start; };
    const int steps = 2 + int(std::abs(degrees) / 4);
    std::vector<Vec3> points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(turned(double(step) / steps));
    const std::size_t before = guides_.lines.size();
    line(points, stroke);
    if (name.empty())
        return;
    if (guides_.lines.size() > before && place(points.back()))
        guides_.lines.back().arrow = true;
    label(turned(0.5), centre, name, stroke.ink);
}

void Pen::fill(const std::vector<Vec3>& corners, const Stroke& stroke, double opacity) const {
    std::vector<Vec4> polygon;
    polygon.reserve(corners.size());
    for (const Vec3& corner : corners)
        polygon.push_back(matrix_ * point(corner));
    polygon = cutByVolume(std::move(polygon), std::identity());
    if (polygon.size() < 3)
        return;
    Guides::Fill& fill = guides_.fills.emplace_back(Guides::Fill{{}, stroke, opacity});
    for (const Vec4& corner : polygon)
        fill.corners.push_back(onPicture(corner));
}

void Pen::mark(const Vec3& position, const Stroke& stroke, Guides::Mark::Form form,
               const char* parameter) const {
    if (const auto at = place(position))
        guides_.marks.push_back({*at, stroke, form, parameter});
}

void Pen::label(const Vec3& position, const Vec3& awayFrom, const Text& text, Ink ink, bool minor) const {
    const auto at = place(position);
    if (!at)
        return;
    // A short step towards the other point gives the direction even when that point is behind the eye.
    const Vec2 nearby = onPicture(matrix_ * point(glm::mix(position, awayFrom, 1e-3)));
    const Vec2 away = Vec2(onPicture(matrix_ * point(position))) - nearby;
    guides_.labels.push_back({*at, position == awayFrom ? Vec2(0) : away + 1e-9, text, ink, minor});
}

void Pen::ghost(const Mesh& mesh, const Stroke& stroke) const {
    const MeshData& data = mesh.data();
    if (mesh.faceCount() <= 1000) {
        for (const Edge& edge : mesh.edges())
            line({data.positions[edge.vertices[0]], data.positions[edge.vertices[1]]}, stroke);
        return;
    }
    for (std::size_t face = 0; face < mesh.faceCount(); face += mesh.faceCount() / 1000 + 1) {
        std::vector<Vec3> corners;
        for (const Index vertex : data.face(face))
            corners.push_back(data.positions[vertex]);
        loop(corners, stroke);
    }
}

} // namespace pipelens
