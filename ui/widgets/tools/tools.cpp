#include "ui/widgets/tools/tools.h"

#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/teaching_tools.h"
#include "ui/widgets/tools/maths/maths_tools.h"
#include "ui/widgets/tools/mesh/mesh_tools.h"
#include "ui/widgets/tools/pixels/pixel_tools.h"

namespace pipelens {

std::vector<Tool> tools() {
    std::vector<Tool> list;
    list.push_back({"vertex", Tr::tr("Vertex"), makeVertexTool});
    list.push_back({"stack", Tr::tr("Transforms"), makeStackTool});
    list.push_back({"clipping", Tr::tr("Clipping"), makeClippingTool});
    list.push_back({"euler", Tr::tr("Euler angles"), makeEulerTool});
    list.push_back({"pixel", Tr::tr("Pixels"), makePixelTool});
    list.push_back({"depth", Tr::tr("Depth"), makeDepthTool});
    list.push_back({"texture", Tr::tr("Texture"), makeTextureTool});
    list.push_back({"drawCall", Tr::tr("Draw call"), makeDrawCallTool});
    list.push_back({"facing", Tr::tr("Facing"), makeFacingTool});
    list.push_back({"sphere", Tr::tr("Sphere"), makeSphereTool});
    list.push_back({"mistakes", Tr::tr("Mistakes"), makeMistakesTool, [](Document& document) {
                        document.set(parameter("mistake"), int(Mistake::None));
                        document.endGesture();
                    }});
    list.push_back(
        {"quiz", Tr::tr("Predict"), makeQuizTool, [](Document& document) { Course::of(document).reveal(); }});
    return list;
}

} // namespace pipelens
