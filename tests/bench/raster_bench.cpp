// A whole 900×900 frame from the CPU rasteriser, beside OpenGL drawing it without multisampling. OpenGL has
// its buffers uploaded already, and its picture is not read back.
#include "core/io/mesh/mesh_file.h"
#include "core/mesh/shapes.h"
#include "core/raster/inspect.h"
#include "core/raster/rasterizer.h"
#include "tests/bench/bench.h"
#include "tests/support/passes.h"
#include "tests/support/paths.h"
#include "ui/gl/gl_renderer.h"
#include "ui/gl/image_decoding.h"
#include "ui/gl/offscreen.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace pipelens::bench {
namespace {

constexpr int rasterFrameSide = 900;

/// The mesh turned, lit and culled, nearly filling the frame.
RenderPass litFrameOf(const Mesh& mesh) {
    DrawCall call;
    call.object = 0;
    call.positions = mesh.positions();
    call.normals = mesh.normals(Layout::ByVertex);
    call.indices = mesh.indices();
    call.count = call.indices->size();
    call.color = Vec4f(defaultMeshColor.rgb(), 1);
    call.lighting = Lighting::Smooth;
    call.viewFromModel = glm::translate(Mat4(1), Vec3(0, 0, -2)) *
                         glm::rotate(Mat4(1), -0.8, Vec3(1, 0.4, 0)) *
                         glm::scale(Mat4(1), Vec3(1 / mesh.bounds().radius())) *
                         glm::translate(Mat4(1), mesh.origin() - mesh.bounds().centre());
    call.normalMatrix = glm::transpose(glm::inverse(Mat3(call.viewFromModel)));
    call.clipFromModel = glm::perspective(glm::radians(48.0), 1.0, 0.1, 100.0) * call.viewFromModel;
    return test::passOf(Size(rasterFrameSide), {call});
}

void benchRaster(const Report& report) {
    QOpenGLContext context;
    QOffscreenSurface surface;
    context.setFormat(glFormat());
    surface.setFormat(glFormat());
    surface.create();
    if (!glAvailable() || !context.create() || !context.makeCurrent(&surface))
        qFatal("bench: the raster case needs OpenGL 3.3");
    GlRenderer renderer;
    const QOpenGLFramebufferObject target(rasterFrameSide, rasterFrameSide,
                                          QOpenGLFramebufferObject::CombinedDepthStencil);

    const auto measure = [&](const std::string& name, const Mesh& mesh) {
        const RenderPass pass = litFrameOf(mesh);
        Image ours;
        Comparison row = compare(
            name, mesh.triangleCount(), [&] { ours = rasterize(pass); },
            [&] {
                renderer.draw(pass, target.handle(), {QPoint(), target.size()});
                context.functions()->glFinish();
            });
        const double agreement = compareImages(ours, toImage(target.toImage())).agreement();
        row.note =
            fixedNumber(100 * agreement, 3) + "% of pixels agree" + (glIsSoftware() ? "" : " (with a GPU)");
        report(row);
    };
    for (const Size segments : {Size(25, 20), Size(250, 200), Size(1000, 500)}) {
        measure("torus",
                Mesh(makeShape(
                    {.kind = ShapeKind::Torus, .widthSegments = segments.x, .heightSegments = segments.y})));
    }
    for (const char* name : {"teapot.obj", "spot.obj", "stanford-bunny.obj"}) {
        Loading loading;
        if (const auto mesh = readMesh(test::classroomModel(name), loading))
            measure(name, **mesh);
    }
}

const Case rasterCase("raster", benchRaster);

} // namespace
} // namespace pipelens::bench
