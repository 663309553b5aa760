#include "core/scene/euler_pose.h"

#include "core/math/transforms.h"

namespace pipelens {

Transform eulerPose(const Object& object) {
    const Transform* pose = poseTransform(object, Transform::Kind::Euler);
    return pose != nullptr ? *pose : Transform::euler(Vec3(0));
}

void setEulerOrder(Transform& pose, const EulerOrder& order, bool keepOrientation) {
    if (keepOrientation && order != pose.order)
        pose.vector = eulerAngles(Mat3(matrixOf(pose)), order, pose.vector);
    pose.order = order;
}

std::array<Gimbal, 3> gimbalsOf(const Transform& pose) {
    std::array<Gimbal, 3> gimbals{};
    Mat3 frame(1);
    for (int depth = 0; depth < 3; ++depth) {
        const int turn = pose.order.intrinsic ? depth : 2 - depth;
        const int axis = pose.order.axes[turn];
        gimbals[depth] = {turn, axis, pose.vector[turn], frame,
                          frame * Mat3(rotation(pose.vector[turn], Mat3(1)[axis]))};
        frame = gimbals[depth].after;
    }
    return gimbals;
}

Text gimbalLockWarning(const Transform& pose) {
    const double away = degreesFromGimbalLock(pose.vector, pose.order);
    if (away > 5)
        return {};
    const auto [outer, middle, inner] = gimbalsOf(pose);
    const std::string counts =
        glm::dot(outer.before[outer.axis], inner.before[inner.axis]) > 0 ? "φ + ψ" : "φ − ψ";
    return away < 1e-6 ? Text::tr("Gimbal lock: only %1 counts.").arg(counts)
                       : Text::tr("Near gimbal lock: little but %1 counts.").arg(counts);
}

Mat4 tweenedRotation(const Transform& pose, const Vec3& to, Tween way, double t) {
    return way == Tween::Slerp ? slerp(matrixOf(pose), eulerMatrix(to, pose.order), t)
                               : eulerMatrix(glm::mix(pose.vector, to, t), pose.order);
}

double tweenLength(const Transform& pose, const Vec3& to, Tween way) {
    // Each angle turns the body at a steady rate about its own moving axis; the speed is the length of their
    // sum.
    if (way == Tween::Slerp)
        return axisAngle(Mat3(eulerMatrix(to, pose.order) * glm::transpose(matrixOf(pose)))).degrees;
    constexpr int steps = 64;
    const Vec3 rates = to - pose.vector;
    double degrees = 0;
    for (int step = 0; step < steps; ++step) {
        Vec3 spin(0);
        for (const Gimbal& gimbal :
             gimbalsOf(Transform::euler(pose.vector + rates * ((step + 0.5) / steps), pose.order)))
            spin += gimbal.before[gimbal.axis] * rates[gimbal.angleIndex];
        degrees += glm::length(spin) / steps;
    }
    return degrees;
}

} // namespace pipelens
