// With A for all that acts after the Euler rotation R, the camera sees A·R. For it to see turn·A·R, the new
// rotation must be A⁻¹·turn·A·R.
#include "core/pipeline/turning.h"

#include "core/pipeline/chain.h"

namespace pipelens {

void turnInViewSpace(Scene& scene, std::size_t object, const Mat3& turn) {
    if (validate(scene))
        return;
    Transform& euler = editPose(scene.objects[object], Transform::Kind::Euler);
    const std::vector<Transform>& steps = scene.objects[object].transforms;
    const Chain chain = makeChain(scene);
    Mat4 after(1);
    for (const Transform* step = &euler + 1; step != steps.data() + steps.size(); ++step)
        after = step->enabled ? matrixOf(*step) * after : after;
    if (const auto parent = scene.parentOf(object))
        after = chain.models[*parent] * after;
    after = chain.view * after;

    // Only A's rotation counts, and its mirror if it has one: −A is then a rotation, and the two signs
    // cancel.
    const Mat3 a = rotationPart(Mat3(after) * (glm::determinant(Mat3(after)) < 0 ? -1.0 : 1.0));
    euler.vector =
        eulerAngles(glm::transpose(a) * turn * a * Mat3(matrixOf(euler)), euler.order, euler.vector);
}

} // namespace pipelens
