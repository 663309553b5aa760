// The rows of the parameter table for what is drawn besides the objects.
#include "core/scene/parameter_builder.h"

namespace pipelens {

void addShowParameters(ParameterTable& table) {
    table.add("show.wireframe", &Scene::show, &Show::wireframe, Text::tr("Wireframe"),
              Text::tr("The edges, projected on the CPU."));
    table.add("show.points", &Scene::show, &Show::points, Text::tr("Points"),
              Text::tr("The vertices, projected on the CPU."));
    table.add("show.fill", &Scene::show, &Show::fill, Text::tr("Filled faces"),
              Text::tr("QPainter fills the faces in the order of drawing, with no depth buffer."));
    table.add("show.vertexNumbers", &Scene::show, &Show::vertexNumbers, Text::tr("Vertex numbers"),
              Text::tr("Counted from 0, in the order of the file."));
    table.add("show.faceNumbers", &Scene::show, &Show::faceNumbers, Text::tr("Face numbers"),
              Text::tr("Counted from 0, in the order of the file."));
    table.add("show.normals", &Scene::show, &Show::normals, Text::tr("Normals"),
              Text::tr("An arrow on each face."));
    table
        .add("show.backFaces", &Scene::show, &Show::backFaces, Text::tr("Back faces"),
             Text::tr("How the QPainter panel draws what culling drops."))
        .choices(
            {{"hidden", Text::tr("Hidden")}, {"dashed", Text::tr("Dashed")}, {"shown", Text::tr("Shown")}});
    table.add("show.overlay", &Scene::show, &Show::overlay, Text::tr("Overlay"),
              Text::tr("Lays the CPU's wireframe on OpenGL's picture."));
    table.add("show.spin", &Scene::show, &Show::spin, Text::tr("Spin"),
              Text::tr("Keeps the object turning."));

    table.add("show.axes", &Scene::show, &Show::axes, Text::tr("Axes"),
              Text::tr("The axes of the stage's space."));
    table.add("show.grid", &Scene::show, &Show::grid, Text::tr("Grid"), Text::tr("A floor under the scene."));
    table.add("show.frustum", &Scene::show, &Show::frustum, Text::tr("Camera"),
              Text::tr("The camera and what it can see."));
    table.add("show.inset", &Scene::show, &Show::inset, Text::tr("Inset"),
              Text::tr("The camera's picture in a corner."));
    table
        .add("show.diagram", &Scene::show, &Show::diagram, Text::tr("Diagram"),
             Text::tr("A flat drawing of the frustum in the QPainter panel, with handles to drag."))
        .choices({{"none", Text::tr("None")},
                  {"side", Text::tr("From the side")},
                  {"top", Text::tr("From above")}});
    table.add("show.objectAxes", &Scene::show, &Show::objectAxes, Text::tr("Object axes"),
              Text::tr("Each object's own x, y and z."));
    table.add("show.canvasAxes", &Scene::show, &Show::canvasAxes, Text::tr("Canvas axes"),
              Text::tr("The screen's x and y, from the top left."));

    table.add("show.formulas", &Scene::show, &Show::formulas, Text::tr("Formulas"),
              Text::tr("Shows matrices as formulas instead of numbers."));
    table.add("show.rowVectors", &Scene::show, &Show::rowVectors, Text::tr("Row vectors"),
              Text::tr("Puts the vector on the left, which transposes every matrix."));
    table.add("show.otherOrder", &Scene::show, &Show::otherOrder, Text::tr("Ghost of the other order"),
              Text::tr("Where the object would be with its transforms reversed."));
    table.add("show.clipping", &Scene::show, &Show::clipping, Text::tr("Show the cut"),
              Text::tr("Marks the new vertices of the selected face, and ghosts what is lost."));
    table
        .add("show.clipPlanes", &Scene::show, &Show::clipPlanes, Text::tr("Planes"),
             Text::tr("How many of the six planes have cut so far."))
        .range(0, 6);

    table.add("show.eulerAxes", &Scene::show, &Show::eulerAxes, Text::tr("Axes and arcs"),
              Text::tr("Space axes, body axes, the line of nodes and the three angles."));
    table.add("show.gimbals", &Scene::show, &Show::gimbals, Text::tr("Gimbal rings"),
              Text::tr("One ring for each turn."));
    table.add("show.tween", &Scene::show, &Show::tween, Text::tr("Slerp and angles"),
              Text::tr("Two ways to the same orientation, with their paths."));

    table.add("show.edgeVectors", &Scene::show, &Show::edgeVectors, Text::tr("Edge vectors"),
              Text::tr("The selected face's corners, two edges and normal."));
    table.add("show.edgeLengths", &Scene::show, &Show::edgeLengths, Text::tr("Edge lengths"),
              Text::tr("Measured in model space."));
    table.add("show.zIntoScreen", &Scene::show, &Show::zIntoScreen, Text::tr("z into the screen"),
              Text::tr("Shows nz and zz with the other sign, so that front is negative."));

    table.add("show.sphereAngles", &Scene::show, &Show::sphereAngles, Text::tr("r, θ, φ"),
              Text::tr("The selected vertex's radius and angles."));
    table
        .add("show.pictureCount", &Scene::show, &Show::pictureCount, Text::tr("Count its points"),
             Text::tr("How many points of the face pictures were transformed, and how many saved."))
        .when([](const Scene& scene, std::size_t object) {
            return scene.objects[object].picture != FacePicture::None;
        });
    table.add("show.hideFarHalf", &Scene::show, &Show::hideFarHalf, Text::tr("Hide the far half"),
              Text::tr("Drops what is behind the object's centre: z < 0."));
}

} // namespace pipelens
