#include "core/teach/mistakes.h"

#include "core/math/transforms.h"
#include "core/scene/parameters.h"

namespace pipelens {
namespace {

Mat4 withAnglesTimes(double factor, Transform transform) {
    transform.angle *= factor;
    if (transform.kind == Transform::Kind::Euler)
        transform.vector *= factor;
    return matrixOf(transform);
}

Mat4 projectionBetween(double nearPlane, double farPlane, Camera camera, double aspect) {
    camera.nearPlane = nearPlane;
    camera.farPlane = farPlane;
    return correctSteps().projectionMatrix(camera, aspect);
}

struct Explanation {
    Text reason;
    Text needs;
};

Explanation explanationOf(Mistake mistake) {
    const Text aRotation = Text::tr("It needs a rotation.");
    switch (mistake) {
    case Mistake::None: break;
    case Mistake::Order:
        return {Text::tr(
                    "The matrix next to the vertex acts first, so the first transform belongs on the right."),
                Text::tr("It needs two transforms that do not commute.")};
    case Mistake::Transposed:
        return {
            Text::tr("Rows were read as columns: rotations run backwards, and the translation ends up in w."),
            Text::tr("It needs a rotation or a translation.")};
    case Mistake::Degrees:
        return {Text::tr("sin and cos take radians: multiply degrees by π/180."), aRotation};
    case Mistake::RotationSense:
        return {
            Text::tr(
                "A positive angle turns counter-clockwise, seen from the tip of the axis. The minus is on "
                "the wrong sine."),
            aRotation};
    case Mistake::CameraPose:
        return {Text::tr("V must undo the camera's pose, so that the eye ends up at the origin."),
                Text::tr("It needs a camera that has been moved or turned.")};
    case Mistake::NoDivide:
        return {Text::tr("P only copies the distance into w. It is the divide that makes far things small."),
                Text::tr("It needs a perspective projection.")};
    case Mistake::DivideBeforeClip:
        return {
            Text::tr("Behind the eye w is negative, and dividing by it throws a vertex to the other side."),
            Text::tr("It needs a triangle that reaches behind the eye.")};
    case Mistake::YNotFlipped:
        return {Text::tr("Rows of pixels count down from the top, so one step must turn y over."),
                Text::tr("It needs a picture whose top and bottom differ.")};
    case Mistake::NearFarSign:
        return {Text::tr("Near and far are positive distances, although the camera looks down −z."),
                Text::tr("It needs a projection.")};
    case Mistake::Aspect:
        return {Text::tr("The aspect ratio is width over height. Any other stretches the picture along x."),
                Text::tr("It needs a projection and a viewport that is not square.")};
    case Mistake::NormalsByModel:
        return {Text::tr("An uneven scale tilts normals off their surface. They need the inverse transpose."),
                Text::tr("It needs a lit, slanted surface that is scaled unevenly.")};
    case Mistake::NzFacing:
        return {
            Text::tr("Under perspective a face shows when it points at the eye, not when it points along z."),
            Text::tr("It needs culling, perspective and a face seen at a slant.")};
    case Mistake::TinyNear:
        return {
            Text::tr("Nearly all depth values are spent just behind the near plane, so surfaces farther off "
                     "fight."),
            Text::tr("It needs perspective, the depth test and two surfaces close together.")};
    case Mistake::Affine:
        return {Text::tr(
                    "Equal steps on the screen are not equal steps on the surface: interpolate u/w and 1/w."),
                Text::tr("It needs perspective and a slanted face with a texture or vertex colours.")};
    }
    return {};
}

} // namespace

Text mistakeTitle(Mistake mistake) {
    return parameter("mistake").choices[std::size_t(mistake)].label;
}

Text mistakeReason(Mistake mistake) {
    return explanationOf(mistake).reason;
}

Text mistakeNeeds(Mistake mistake) {
    return explanationOf(mistake).needs;
}

Text mistakeNotShown(Mistake mistake) {
    return Text::tr("This scene does not show it. %1").arg(mistakeNeeds(mistake));
}

Steps stepsWith(Mistake mistake, Steps steps) {
    using Matrices = std::vector<Mat4>;
    switch (mistake) {
    case Mistake::Order:
        steps.modelMatrix = [](const Matrices& acting) {
            return correctSteps().modelMatrix({acting.rbegin(), acting.rend()});
        };
        break;
    case Mistake::Transposed:
        steps.modelMatrix = [](const Matrices& acting) {
            return glm::transpose(correctSteps().modelMatrix(acting));
        };
        break;
    case Mistake::Degrees:
        steps.transformMatrix = [](const Transform& step) {
            return withAnglesTimes(glm::degrees(1.0), step);
        };
        break;
    case Mistake::RotationSense:
        steps.transformMatrix = [](const Transform& step) { return withAnglesTimes(-1, step); };
        break;
    case Mistake::CameraPose:
        steps.viewMatrix = [](const Camera& camera) {
            return glm::inverse(correctSteps().viewMatrix(camera));
        };
        break;
    case Mistake::NoDivide: steps.divide = [](const Vec4& clip) { return std::optional(Vec3(clip)); }; break;
    case Mistake::DivideBeforeClip:
        steps.divide = [](const Vec4& clip) { return correctSteps().divide(clip.w < 0 ? -clip : clip); };
        break;
    case Mistake::YNotFlipped:
        steps.viewportMatrix = [](Size viewport, Api api) {
            return screenFromNdc(viewport, api) * scaling({1, -1, 1});
        };
        break;
    case Mistake::NearFarSign:
        steps.projectionMatrix = [](const Camera& camera, double aspect) {
            return projectionBetween(-camera.nearPlane, -camera.farPlane, camera, aspect);
        };
        break;
    case Mistake::Aspect:
        steps.projectionMatrix = [](const Camera& camera, double aspect) {
            return correctSteps().projectionMatrix(camera, 1 / aspect);
        };
        break;
    case Mistake::TinyNear:
        steps.projectionMatrix = [](const Camera& camera, double aspect) {
            return projectionBetween(std::min(camera.nearPlane, tinyNearPlane), camera.farPlane, camera,
                                     aspect);
        };
        break;
    case Mistake::NormalsByModel:
        steps.normalMatrix = [](const Mat4& viewFromModel) { return Mat3(viewFromModel); };
        break;
    case Mistake::None:
    case Mistake::NzFacing:
    case Mistake::Affine: break;
    }
    return steps;
}

} // namespace pipelens
