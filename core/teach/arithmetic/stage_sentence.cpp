#include "core/teach/arithmetic/stage_sentence.h"

namespace pipelens {
namespace {

Text clipSentence(const Scene& scene) {
    const std::string volume = scene.api == Api::OpenGl
                                   ? "−w\u00a0≤\u00a0x,\u00a0y,\u00a0z\u00a0≤\u00a0w"
                                   : "−w\u00a0≤\u00a0x,\u00a0y\u00a0≤\u00a0w, 0\u00a0≤\u00a0z\u00a0≤\u00a0w";
    switch (scene.camera.projection) {
    case Projection::Perspective:
        return Text::tr("P puts the depth in front of the eye into w, and clipping keeps %1.").arg(volume);
    case Projection::Orthographic:
        return Text::tr(
                   "P fits the camera's box to the clip volume without changing w, and clipping keeps %1.")
            .arg(volume);
    case Projection::None: break;
    }
    return (scene.api == Api::OpenGl
                ? Text::tr("With no projection P is the identity, and clipping keeps %1.")
                : Text::tr(
                      "With no projection P only adapts OpenGL's axes to this API, and clipping keeps %1."))
        .arg(volume);
}

Text ndcSentence(const Scene& scene) {
    const Text volume = scene.api == Api::OpenGl ? Text::tr("x, y and z run from −1 to 1")
                        : scene.api == Api::Direct3d
                            ? Text::tr("x and y run from −1 to 1, z from 0 to 1")
                            : Text::tr("x and y run from −1 to 1 with y down, z from 0 to 1");
    return (scene.camera.projection == Projection::Perspective
                ? Text::tr("Dividing by w makes far things small and the frustum a box: %1.")
                : Text::tr("Without perspective, dividing by w does not make far things small: %1."))
        .arg(volume);
}

} // namespace

Text stageSentence(const Scene& scene, Stage stage) {
    switch (stage) {
    case Stage::Model:
        return Text::tr(
            "Each vertex starts in the mesh's own coordinates, with w = 1 so that a matrix can move it.");
    case Stage::World:
        return Text::tr("The model matrix M scales, turns and moves the mesh to its place in the world.");
    case Stage::View:
        return scene.camera.useView ? Text::tr("The view matrix V moves the whole world until the eye is at "
                                               "the origin, looking down −z.")
                                    : Text::tr("The view matrix is switched off, so the eye is at the "
                                               "world's origin, looking down −z.");
    case Stage::Clip: return clipSentence(scene);
    case Stage::Ndc: return ndcSentence(scene);
    case Stage::Screen:
        return (scene.api == Api::Vulkan ? Text::tr("The viewport stretches NDC to %1×%2 pixels from the top "
                                                    "left; y already points down.")
                                         : Text::tr("The viewport stretches NDC to %1×%2 pixels from the top "
                                                    "left, turning y to point down."))
            .arg(scene.viewport.x)
            .arg(scene.viewport.y);
    case Stage::Pixels: break;
    }
    if (scene.draw.primitive != Primitive::Triangles)
        return Text::tr("The rasteriser colours the pixels that each point or line falls on.");
    return scene.draw.depthTest ? Text::tr("A triangle colours the pixels whose centres it covers, unless "
                                           "something nearer is already there.")
                                : Text::tr("A triangle colours the pixels whose centres it covers; with no "
                                           "depth test, the last one drawn wins.");
}

} // namespace pipelens
