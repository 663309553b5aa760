#include "core/scene/view_state.h"

#include <array>

namespace pipelens {

const char* stageKey(Stage stage) {
    constexpr std::array keys{"model", "world", "view", "clip", "ndc", "screen", "pixels"};
    return keys[std::size_t(stage)];
}

std::optional<Stage> stageOfKey(std::string_view key) {
    for (int stage = 0; stage < stageCount; ++stage) {
        if (key == stageKey(Stage(stage)))
            return Stage(stage);
    }
    return std::nullopt;
}

Text stageTitle(Stage stage) {
    const std::array titles{Text::tr("Model"), Text::tr("World"),  Text::tr("View"),  Text::tr("Clip"),
                            Text::tr("NDC"),   Text::tr("Screen"), Text::tr("Pixels")};
    return titles[std::size_t(stage)];
}

ViewState fittedTo(ViewState view, const Scene& scene) {
    Selection& selection = view.selection;
    if (selection.object >= scene.objects.size())
        selection = {};
    const Mesh& mesh = *scene.objects[selection.object].mesh;
    if (selection.vertex >= mesh.vertexCount())
        selection.vertex.reset();
    if (selection.face >= mesh.faceCount())
        selection.face.reset();
    if (selection.pixel && glm::any(glm::greaterThanEqual(*selection.pixel, pixelGrid(scene))))
        selection.pixel.reset();
    view.position = std::clamp(view.position, 0.0, double(Stage::Pixels));
    return view;
}

Size pixelGrid(const Scene& scene) {
    return {scene.pixels.columns,
            std::clamp(int(std::lround(scene.pixels.columns / scene.aspect())), 1, 4096)};
}

} // namespace pipelens
