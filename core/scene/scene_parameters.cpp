// The rows of the parameter table for the camera and for how triangles are drawn.
#include "core/base/limits.h"
#include "core/scene/parameter_builder.h"

namespace pipelens {
namespace {

void addCamera(ParameterTable& table) {
    const auto under = [](Projection projection) {
        return [=](const Scene& scene, std::size_t) { return scene.camera.projection == projection; };
    };
    const auto projecting = std::not_fn(under(Projection::None));
    table.add("camera.eye", &Scene::camera, &Camera::eye, Text::tr("Eye"),
              Text::tr("Where the camera stands, in the world."));
    table.add("camera.target", &Scene::camera, &Camera::target, Text::tr("Target"),
              Text::tr("The point that the camera looks at."));
    table.add("camera.up", &Scene::camera, &Camera::up, Text::tr("Up"),
              Text::tr("The direction that is up in the picture."));
    table.add("camera.useView", &Scene::camera, &Camera::useView, Text::tr("Use the view matrix"),
              Text::tr("Off: V is the identity."));
    table
        .add("camera.projection", &Scene::camera, &Camera::projection, Text::tr("Projection"),
             Text::tr("None makes P the identity."))
        .choices({{"perspective", Text::tr("Perspective")},
                  {"orthographic", Text::tr("Orthographic")},
                  {"none", Text::tr("None")}});
    table
        .add("camera.fov", &Scene::camera, &Camera::fov, Text::tr("FOV"),
             Text::tr("The vertical field of view."))
        .slider(5, 150, "°")
        .limit(0, 180)
        .when(under(Projection::Perspective));
    table
        .add("camera.height", &Scene::camera, &Camera::height, Text::tr("Height"),
             Text::tr("The full height that an orthographic camera sees."))
        .slider(0.1, 100)
        .logarithmic()
        .when(under(Projection::Orthographic));
    table
        .add("camera.near", &Scene::camera, &Camera::nearPlane, Text::tr("Near"),
             Text::tr("Whatever is closer than this is clipped."))
        .slider(0.01, 100)
        .logarithmic()
        .when(projecting);
    table
        .add("camera.far", &Scene::camera, &Camera::farPlane, Text::tr("Far"),
             Text::tr("Whatever is farther than this is clipped."))
        .slider(1, 1000)
        .logarithmic()
        .when(projecting);
    for (const int side : {0, 1}) {
        table
            .computed<int>(
                side == 0 ? "viewport.width" : "viewport.height", Parameter::Scope::Derived,
                side == 0 ? Text::tr("Width") : Text::tr("Height"),
                Text::tr("The viewport's size in pixels, whatever the window's."),
                [=](const Scene& scene, std::size_t) { return scene.viewport[side]; },
                [=](Scene& scene, std::size_t, int pixels) { scene.viewport[side] = pixels; })
            .limit(1, limits::exportSide);
    }
    table
        .add("api", &Scene::api, Text::tr("API"),
             Text::tr("Whose clip space and NDC the numbers are in. The picture stays the same."))
        .choices({{"opengl", Text::verbatim("OpenGL")},
                  {"direct3d", Text::verbatim("Direct3D")},
                  {"vulkan", Text::verbatim("Vulkan")}});
}

void addDrawing(ParameterTable& table) {
    table
        .add("cull", &Scene::cull, Text::tr("Culling"),
             Text::tr("Which triangles are dropped, by their winding on the screen."))
        .choices({{"back", Text::tr("Back faces")},
                  {"front", Text::tr("Front faces")},
                  {"none", Text::tr("None")}});
    table.add("draw.depthTest", &Scene::draw, &Drawing::depthTest, Text::tr("Depth test"),
              Text::tr("Each pixel keeps its nearest fragment."));
    table.add("draw.depthSort", &Scene::draw, &Drawing::depthSort, Text::tr("Depth sorting"),
              Text::tr("Draw the triangles from far to near, as a painter would."));
    table
        .add("draw.depthFormat", &Scene::draw, &Drawing::depthFormat, Text::tr("Depth buffer"),
             Text::tr("How depth is stored."))
        .choices({{"24", Text::tr("24-bit")},
                  {"16", Text::tr("16-bit")},
                  {"float", Text::tr("Float")},
                  {"reversed", Text::tr("Reversed-z float")}});
    table
        .add("draw.interpolation", &Scene::draw, &Drawing::interpolation, Text::tr("Interpolation"),
             Text::tr("Affine interpolation ignores w, and bends textures."))
        .choices({{"perspective", Text::tr("Perspective-correct")}, {"affine", Text::tr("Affine")}});
    table
        .add("draw.filter", &Scene::draw, &Drawing::filter, Text::tr("Filter"),
             Text::tr("How texels become a pixel's colour."))
        .choices({{"nearest", Text::tr("Nearest")},
                  {"bilinear", Text::tr("Bilinear")},
                  {"mipmap", Text::tr("Mipmapped")}});
    table
        .add("draw.mapping", &Scene::draw, &Drawing::mapping, Text::tr("Mapping"),
             Text::tr("Inverse: each pixel asks for its texel. Forward: each texel is thrown at the screen."))
        .choices({{"inverse", Text::tr("Inverse")}, {"forward", Text::tr("Forward")}});
    table
        .add("draw.primitive", &Scene::draw, &Drawing::primitive, Text::tr("Draw as"),
             Text::tr("How the index list is read."))
        .choices({{"triangles", Text::tr("Triangles")},
                  {"points", Text::tr("Points")},
                  {"lines", Text::tr("Lines")},
                  {"lineStrip", Text::tr("Line strip")}});
    table
        .add("draw.indexBits", &Scene::draw, &Drawing::indexBits, Text::tr("Indices"),
             Text::tr("16-bit indices wrap round after 65,535."))
        .choices({{"32", Text::tr("32-bit")}, {"16", Text::tr("16-bit")}});
    table
        .add("draw.progress", &Scene::draw, &Drawing::progress, Text::tr("Share drawn"),
             Text::tr("The share of the triangles that is drawn, in order."))
        .range(0, 1);

    table
        .add("pixels.columns", &Scene::pixels, &Pixels::columns, Text::tr("Columns"),
             Text::tr("How many pixels wide the coarse grid is."))
        .slider(16, 800)
        .limit(4, 2048)
        .logarithmic();
    table
        .add("pixels.view", &Scene::pixels, &Pixels::view, Text::tr("Show"),
             Text::tr("What the big pixels show."))
        .choices({{"color", Text::tr("Colour")},
                  {"depth", Text::tr("Depth")},
                  {"overdraw", Text::tr("Overdraw")},
                  {"difference", Text::tr("Difference")}});
    table.add("pixels.edges", &Scene::pixels, &Pixels::edges, Text::tr("True edges"),
              Text::tr("The triangles' exact edges over the pixels."));
    table.add("pixels.centres", &Scene::pixels, &Pixels::centres, Text::tr("Pixel centres"),
              Text::tr("A pixel belongs to a triangle when its centre does."));
}

} // namespace

void addSceneParameters(ParameterTable& table) {
    addCamera(table);
    addDrawing(table);
    table
        .add("mistake", &Scene::mistake, Text::tr("Mistake"),
             Text::tr("Shows the wrong picture beside the right one."))
        .choices({{"none", Text::tr("None")},
                  {"order", Text::tr("Transforms multiplied in the order written")},
                  {"transposed", Text::tr("A transposed matrix")},
                  {"degrees", Text::tr("Degrees passed as radians")},
                  {"rotationSense", Text::tr("The wrong sense of rotation")},
                  {"cameraPose", Text::tr("The camera's pose instead of its inverse")},
                  {"noDivide", Text::tr("No divide by w")},
                  {"divideBeforeClip", Text::tr("Dividing before clipping")},
                  {"yNotFlipped", Text::tr("y not flipped for the screen")},
                  {"nearFarSign", Text::tr("Near and far with the wrong sign")},
                  {"aspect", Text::tr("A wrong aspect ratio")},
                  {"normalsByModel", Text::tr("Normals carried by the model matrix")},
                  {"nzFacing", Text::tr("nz as the facing test")},
                  {"tinyNear", Text::tr("A tiny near plane")},
                  {"affine", Text::tr("Affine interpolation")}});
}

} // namespace pipelens
