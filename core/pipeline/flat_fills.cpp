#include "core/pipeline/flat_fills.h"

#include "core/pipeline/clipping.h"

namespace pipelens {
namespace {

Vec3 meanColor(const DrawCall& call, const Index* corners, const std::vector<Vec3>& triangle) {
    Vec3 color(0);
    for (int corner = 0; corner < 3; ++corner)
        color += (call.colors ? (*call.colors)[corners[corner]].rgb() : Vec3(1)) / 3.0;
    if (call.lighting != Lighting::None) {
        const Mat3 toView(call.viewFromModel);
        const Vec3 normal = unitOrZero(
            glm::cross(toView * (triangle[1] - triangle[0]), toView * (triangle[2] - triangle[0])));
        color *= glm::mix(double(ambientLight), 1.0, std::abs(glm::dot(normal, Vec3(towardsLight))));
    }
    return color * Vec3(call.color);
}

} // namespace

std::vector<Guides::Fill> flatFills(const RenderPass& pass, Vec2 size) {
    Guides guides{size};
    for (const DrawCall& call : pass.calls) {
        if (call.primitive != Primitive::Triangles)
            continue;
        const Pen pen(guides, call.clipFromModel);
        for (std::size_t first = call.first; first < call.first + call.count; first += 3) {
            const Index* corners = &(*call.indices)[first];
            std::vector<Vec3> polygon{(*call.positions)[corners[0]], (*call.positions)[corners[1]],
                                      (*call.positions)[corners[2]]};
            const auto clipOf = [&](int corner) { return call.clipFromModel * point(polygon[corner]); };
            if (call.cull ==
                (facingDeterminant(clipOf(0), clipOf(1), clipOf(2)) > 0 ? Cull::Front : Cull::Back))
                continue;
            const Stroke stroke{.color = Rgba::of(meanColor(call, corners, polygon))};
            if (call.cutBy)
                polygon =
                    cutByVolume(std::move(polygon), [&](const Vec3& p) { return *call.cutBy * point(p); });
            pen.fill(polygon, stroke, call.color.a);
        }
    }
    return std::move(guides.fills);
}

} // namespace pipelens
