#include "core/teach/pixel_story.h"

#include "core/pipeline/submit.h"

namespace pipelens {
namespace {

PixelStory::Event inMeshNumbering(Fragment fragment, const DrawCall& call, const Object& object) {
    const Mesh& mesh = *object.mesh;
    Layout layout = call.positions == mesh.positions() ? Layout::ByVertex : Layout::ByCorner;
    if (layout == Layout::ByCorner && object.coloring == Coloring::Alternate) {
        // Each entry of the index list has become a vertex of its own.
        for (Index& vertex : fragment.vertices)
            vertex = (*mesh.indices())[vertex];
        layout = Layout::ByVertex;
    }
    std::optional<Index> face;
    if (call.primitive == Primitive::Triangles) {
        // Depth sorting reorders the triangles, so look for this one, starting where it would be unsorted.
        const std::vector<Index>& indices = *mesh.indices(layout);
        for (std::size_t tried = 0; tried < mesh.triangleCount(); ++tried) {
            const std::size_t triangle = (fragment.triangle + tried) % mesh.triangleCount();
            if (std::equal(fragment.vertices.begin(), fragment.vertices.end(), &indices[3 * triangle])) {
                fragment.triangle = triangle;
                break;
            }
        }
        face = mesh.faceOfTriangle(fragment.triangle);
    }
    if (layout == Layout::ByCorner) {
        for (Index& vertex : fragment.vertices)
            vertex = mesh.data().corners[vertex];
    }
    return {fragment, face};
}

} // namespace

PixelStory pixelStory(const ScenePtr& scene, Size pixel) {
    const Size grid = pixelGrid(*scene);
    const RenderPass pass = solidPass(cameraShot(scene, {}, grid), grid);
    const std::vector<Fragment> history = pixelHistory(pass, pixel.x, pixel.y);
    PixelStory story{{}, history.size(), history.empty() ? Rgba() : history.back().result};
    for (const Fragment& fragment :
         std::span(history).first(std::min(history.size(), PixelStory::mostEvents)))
        story.events.push_back(
            inMeshNumbering(fragment, pass.calls[fragment.call], scene->objects[fragment.object]));
    return story;
}

} // namespace pipelens
