#include "core/teach/suspects.h"

#include "core/math/transforms.h"

#include <numeric>

namespace pipelens {
namespace {

using Suspects = std::vector<Suspect>;

auto onMatrices(std::function<void(Chain&)> change) {
    return [change = std::move(change)](Attempt& attempt) { attempt.afterwards.push_back(change); };
}

auto onCamera(std::function<void(Camera&)> change) {
    return [change = std::move(change)](Attempt& attempt) { change(attempt.scene.camera); };
}

auto onTransforms(std::function<void(Transform&)> change) {
    return [change = std::move(change)](Attempt& attempt) {
        for (Object& object : attempt.scene.objects)
            std::ranges::for_each(object.transforms, change);
    };
}

/// Gives every object its ancestors' transforms, so that a mistake can act on the whole list.
void flattenHierarchy(Scene& scene) {
    const Scene nested = scene;
    for (std::size_t object = 0; object < scene.objects.size(); ++object) {
        scene.objects[object].transforms = nested.transformsOf(object);
        scene.objects[object].parent.clear();
    }
}

void transposeEach(std::vector<Mat4>& matrices) {
    for (Mat4& matrix : matrices)
        matrix = glm::transpose(matrix);
}

void addOrderForms(Suspects& all, const Scene& scene) {
    const auto reverseTurns =
        onTransforms([](Transform& step) { step.order.intrinsic = !step.order.intrinsic; });
    const auto reverseAll = [](Attempt& attempt) {
        flattenHierarchy(attempt.scene);
        attempt.steps = stepsWith(Mistake::Order, attempt.steps);
    };
    all.push_back({Mistake::Order, {}, reverseAll});
    all.push_back({Mistake::Order, Text::tr("the three Euler turns"), reverseTurns});
    all.push_back(
        {Mistake::Order, {}, [=](Attempt& attempt) { reverseTurns(attempt), reverseAll(attempt); }});
    all.push_back(
        {Mistake::Order, Text::tr("the child's matrix on the left of its parent's"), [](Attempt& attempt) {
             const Scene nested = attempt.scene;
             for (std::size_t child = 0; child < nested.objects.size(); ++child) {
                 std::vector<Transform>& list = attempt.scene.objects[child].transforms;
                 for (auto above = nested.parentOf(child); above; above = nested.parentOf(*above)) {
                     const std::vector<Transform>& theirs = nested.objects[*above].transforms;
                     list.insert(list.begin(), theirs.begin(), theirs.end());
                 }
                 attempt.scene.objects[child].parent.clear();
             }
         }});
    // The three matrices go into the place of M, so that each object can have its own product.
    all.push_back({Mistake::Order, Text::verbatim("M·V·P"), onMatrices([](Chain& chain) {
                       for (Mat4& model : chain.models)
                           model = glm::inverse(chain.projection * chain.view) * model * chain.view *
                                   chain.projection;
                   })});
    all.push_back({Mistake::Order, Text::verbatim("M·V"), onMatrices([](Chain& chain) {
                       for (Mat4& model : chain.models)
                           model = glm::inverse(chain.view) * model * chain.view;
                   })});
    std::size_t count = 0;
    for (const Object& object : scene.objects)
        count = std::max(count, object.transforms.size());
    for (const std::vector<std::size_t>& order : ordersOf(count)) {
        std::string numbers;
        for (const std::size_t step : order)
            numbers += (numbers.empty() ? "" : ", ") + std::to_string(step + 1);
        all.push_back({Mistake::Order, Text::tr("they act as %1").arg(numbers), [=](Attempt& attempt) {
                           for (Object& object : attempt.scene.objects) {
                               const std::vector<Transform> listed = object.transforms;
                               for (std::size_t at = 0; listed.size() == count && at < count; ++at)
                                   object.transforms[at] = listed[order[at]];
                           }
                       }});
    }
}

void addTransposedForms(Suspects& all) {
    const auto add = [&](const char* which, std::function<void(Chain&)> change) {
        all.push_back({Mistake::Transposed, Text::verbatim(which), onMatrices(std::move(change))});
    };
    for (const char* which : {"M", "V", "P", "M, V, P", "M, V", "V, P"}) {
        add(which, [letters = std::string_view(which)](Chain& chain) {
            if (letters.find('M') != letters.npos)
                transposeEach(chain.models);
            if (letters.find('V') != letters.npos)
                chain.view = glm::transpose(chain.view);
            if (letters.find('P') != letters.npos)
                chain.projection = glm::transpose(chain.projection);
        });
    }
    // Code that keeps three coordinates between the stages forgets the w that the transpose made.
    add("M", [](Chain& chain) {
        for (Mat4& model : chain.models)
            model = Mat4(glm::transpose(Mat3(model)));
    });
    add("V", [](Chain& chain) { chain.view = Mat4(glm::transpose(Mat3(chain.view))); });
    add("P·V·M", [](Chain& chain) {
        const Mat4 clipFromWorld = chain.projection * chain.view;
        for (Mat4& model : chain.models)
            model = glm::inverse(clipFromWorld) * glm::transpose(clipFromWorld * model);
    });
    all.push_back({Mistake::Transposed, Text::tr("each transform's own"), onTransforms([](Transform& step) {
                       step.matrix = glm::transpose(matrixOf(step));
                       step.kind = Transform::Kind::Matrix;
                   })});
    all.push_back({Mistake::Transposed, Text::tr("the rotation in M"), onMatrices([](Chain& chain) {
                       for (Mat4& model : chain.models)
                           model = translation(Vec3(model[3])) * Mat4(glm::transpose(Mat3(model)));
                   })});
}

void addAngleForms(Suspects& all) {
    const auto fovInRadians = onCamera([](Camera& camera) { camera.fov = glm::degrees(camera.fov); });
    all.push_back({Mistake::Degrees, Text::tr("FOV"), fovInRadians});
    all.push_back({Mistake::Degrees, {}, [=](Attempt& attempt) {
                       fovInRadians(attempt);
                       attempt.steps = stepsWith(Mistake::Degrees, attempt.steps);
                   }});
    for (int axis = 0; axis < 3; ++axis) {
        all.push_back({Mistake::RotationSense, Text::tr("about %1").arg(std::string(1, char('x' + axis))),
                       onTransforms([=](Transform& step) {
                           if (step.kind == Transform::Kind::Rotate &&
                               std::abs(unitOrZero(step.vector)[axis]) == 1)
                               step.angle = -step.angle;
                           for (int turn = 0; step.kind == Transform::Kind::Euler && turn < 3; ++turn)
                               step.vector[turn] *= step.order.axes[std::size_t(turn)] == axis ? -1 : 1;
                       })});
    }
    all.push_back({Mistake::RotationSense, {}, onTransforms([](Transform& step) {
                       if (step.kind == Transform::Kind::Euler) {
                           step.order.intrinsic = !step.order.intrinsic;
                           step.vector = -step.vector;
                       }
                       step.angle = -step.angle;
                   })});
}

void addCameraForms(Suspects& all) {
    const auto add = [&](const Text& detail, Mat4 (*view)(const Mat4& turn, const Vec3& eye)) {
        all.push_back({Mistake::CameraPose, detail, onMatrices([=](Chain& chain) {
                           chain.view = view(Mat4(Mat3(chain.view)), Vec3(glm::inverse(chain.view)[3]));
                       })});
    };
    add(Text::tr("the eye is added, not subtracted"),
        [](const Mat4& turn, const Vec3& eye) { return turn * translation(eye); });
    add(Text::tr("its rotation is not undone"),
        [](const Mat4& turn, const Vec3& eye) { return glm::transpose(turn) * translation(-eye); });
    add(Text::tr("the eye is subtracted after the rotation"),
        [](const Mat4& turn, const Vec3& eye) { return translation(-eye) * turn; });
}

void addProjectionForms(Suspects& all, const Scene& scene) {
    for (const double aspect : {1.0, std::floor(scene.aspect()), 4.0 / 3, 16.0 / 9}) {
        if (aspect > 0)
            all.push_back(aspectSuspect(aspect));
    }
    all.push_back({Mistake::Aspect, Text::tr("applied to y, as if the FOV were horizontal"),
                   onMatrices([aspect = scene.aspect()](Chain& chain) {
                       chain.projection = scaling({aspect, aspect, 1}) * chain.projection;
                   })});

    const auto addPlanes = [&](Mistake mistake, double nearPlane, double farPlane) {
        all.push_back(
            {mistake, Text::tr("near %1, far %2").arg(nearPlane).arg(farPlane),
             onCamera([=](Camera& camera) { camera.nearPlane = nearPlane, camera.farPlane = farPlane; })});
    };
    const Camera& camera = scene.camera;
    addPlanes(Mistake::NearFarSign, -camera.nearPlane, camera.farPlane);
    addPlanes(Mistake::NearFarSign, camera.nearPlane, -camera.farPlane);
    addPlanes(Mistake::NearFarSign, camera.farPlane, camera.nearPlane);
    for (const double nearPlane : {1e-2, 1e-3, 1e-4, 1e-6, 1e-7, 1e-8, 0.0, camera.nearPlane / 100,
                                   camera.nearPlane / 1e3, camera.nearPlane / 1e4}) {
        if (nearPlane < camera.nearPlane)
            addPlanes(Mistake::TinyNear, nearPlane, camera.farPlane);
    }
    all.push_back({Mistake::NearFarSign, Text::tr("the signs in P's third row"),
                   onMatrices([](Chain& chain) { chain.projection[2][2] *= -1; })});
    all.push_back({Mistake::NearFarSign, Text::tr("the signs in P's third row"), onMatrices([](Chain& chain) {
                       chain.projection = scaling({1, 1, -1}) * chain.projection;
                   })});

    all.push_back({Mistake::None, Text::tr("P uses the whole FOV where it needs half of it."),
                   onCamera([](Camera& lens) { lens.fov *= 2; })});
    all.push_back(
        {Mistake::None, Text::tr("P is left-handed: it looks down +z."), onMatrices([](Chain& chain) {
             chain.projection *= scaling({1, 1, -1});
         })});
    for (const Api api : {Api::OpenGl, Api::Direct3d, Api::Vulkan}) {
        const char* name = std::array{"OpenGL", "Direct3D", "Vulkan"}[std::size_t(api)];
        all.push_back({Mistake::None,
                       Text::tr("These are %1's conventions, not the scene's.").arg(std::string(name)),
                       [=](Attempt& attempt) { attempt.scene.api = api; }});
    }
}

void addDivideForms(Suspects& all) {
    all.push_back({Mistake::NoDivide, Text::tr("z is not divided"), [](Attempt& attempt) {
                       attempt.steps.divide = [](const Vec4& clip) {
                           return correctSteps().divide({clip.x, clip.y, clip.z * clip.w, clip.w});
                       };
                   }});
    all.push_back({Mistake::NoDivide, Text::tr("divided by z instead"), [](Attempt& attempt) {
                       attempt.steps.divide = [](const Vec4& clip) {
                           return correctSteps().divide(Vec4(Vec3(clip), clip.z) * glm::sign(clip.z));
                       };
                   }});
    all.push_back({Mistake::None, Text::tr("The depth is NDC's z, not yet brought into 0…1."),
                   onMatrices([](Chain& chain) { chain.viewport[2][2] = 1, chain.viewport[3][2] = 0; })});
}

} // namespace

Chain Attempt::chain() const {
    Chain made = makeChain(scene, steps);
    for (const auto& change : afterwards)
        change(made);
    return made;
}

Text Suspect::describe() const {
    if (mistake == Mistake::None)
        return detail;
    const Text title = mistakeTitle(mistake);
    return Text::tr("%1. %2")
        .arg(detail.empty() ? title : Text::tr("%1 (%2)").arg(title).arg(detail))
        .arg(mistakeReason(mistake));
}

std::vector<Suspect> suspectsFor(const Scene& scene) {
    Suspects all;
    for (int number = 1; number <= mistakeCount; ++number) {
        all.push_back({Mistake(number), {}, [mistake = Mistake(number)](Attempt& attempt) {
                           attempt.steps = stepsWith(mistake, attempt.steps);
                           attempt.facingByNz |= mistake == Mistake::NzFacing;
                       }});
    }
    addTransposedForms(all);
    addAngleForms(all);
    addCameraForms(all);
    addProjectionForms(all, scene);
    addDivideForms(all);
    addOrderForms(all, scene);
    return all;
}

Suspect aspectSuspect(double aspect) {
    return {Mistake::Aspect, Text::verbatim(shortNumber(std::round(aspect * 1000) / 1000)),
            [=](Attempt& attempt) {
                if (attempt.scene.camera.projection == Projection::None)
                    return;
                attempt.afterwards.emplace_back([stretch = attempt.scene.aspect() / aspect](Chain& chain) {
                    chain.projection = scaling({stretch, 1, 1}) * chain.projection;
                });
            }};
}

std::vector<std::vector<std::size_t>> ordersOf(std::size_t count) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    if (count > 5)
        return {order, {order.rbegin(), order.rend()}};
    std::vector<std::vector<std::size_t>> orders{order};
    while (std::ranges::next_permutation(order).found)
        orders.push_back(order);
    return orders;
}

} // namespace pipelens
