// The rows of the parameter table for an object: its pose, its look and its shape.
#include "core/scene/parameter_builder.h"

namespace pipelens {
namespace {

Vec3 poseOf(const Object& object, Transform::Kind kind) {
    const Transform* step = poseTransform(object, kind);
    return step != nullptr ? step->vector : Vec3(kind == Transform::Kind::Scale ? 1 : 0);
}

void addPose(ParameterTable& table) {
    using Kind = Transform::Kind;
    const auto angle = [&](const char* key, int turn, const char* symbol, const Text& help) {
        table
            .computed<double>(
                key, Parameter::Scope::Derived, Text::verbatim(symbol), help,
                [=](const Scene& scene, std::size_t object) {
                    return poseOf(scene.objects[object], Kind::Euler)[turn];
                },
                [=](Scene& scene, std::size_t object, double degrees) {
                    editPose(scene.objects[object], Kind::Euler).vector[turn] = degrees;
                })
            .slider(-180, 180, "°");
    };
    angle("pose.phi", 0, "φ", Text::tr("The first Euler angle."));
    angle("pose.theta", 1, "θ", Text::tr("The second Euler angle."));
    angle("pose.psi", 2, "ψ", Text::tr("The third Euler angle."));

    const auto triple = [&](const char* key, Kind kind, const Text& label, const Text& help) {
        table.computed<Vec3>(
            key, Parameter::Scope::Derived, label, help,
            [=](const Scene& scene, std::size_t object) { return poseOf(scene.objects[object], kind); },
            [=](Scene& scene, std::size_t object, const Vec3& value) {
                editPose(scene.objects[object], kind).vector = value;
            });
    };
    triple("pose.position", Kind::Translate, Text::tr("Position"),
           Text::tr("The object's last translation."));
    triple("pose.scale", Kind::Scale, Text::tr("Scale"),
           Text::tr("Factors along x, y and z. A negative one mirrors."));

    table.add("object.tweenTo", &Object::tweenTo, Text::tr("To"),
              Text::tr("The Euler angles at which the tween ends."));
    table.add("object.tween", &Object::tween, Text::tr("Tween"), Text::tr("How far the tween has gone."))
        .range(0, 1);
}

void addLook(ParameterTable& table) {
    table
        .add("object.coloring", &Object::coloring, Text::tr("Colours"),
             Text::tr("Where the colours come from."))
        .choices({{"own", Text::tr("The mesh's own")},
                  {"flat", Text::tr("One colour")},
                  {"face", Text::tr("Per face")},
                  {"vertex", Text::tr("Per vertex")},
                  {"nz", Text::tr("By nz")},
                  {"nzWrong", Text::tr("Where nz is wrong")},
                  {"alternate", Text::tr("Alternate triangles")}});
    table
        .add("object.color", &Object::color, Text::tr("Colour"),
             Text::tr("For one colour, and for meshes without their own."))
        .color();
    table
        .add("object.lighting", &Object::lighting, Text::tr("Lighting"),
             Text::tr("Flat uses each triangle's normal; smooth interpolates the vertices' normals."))
        .choices({{"none", Text::tr("None")}, {"flat", Text::tr("Flat")}, {"smooth", Text::tr("Smooth")}});
    table
        .add("object.opacity", &Object::opacity, Text::tr("Opacity"),
             Text::tr("Below 1 the object is glass."))
        .range(0.05, 1);
    table
        .add("object.texture", &Object::texture, Text::tr("Texture"),
             Text::tr("The image on the mesh. Drop any image on the window to use it."))
        .choices({{"own", Text::tr("The mesh's own")},
                  {"none", Text::tr("None")},
                  {"checker", Text::tr("Checker")},
                  {"map", Text::tr("Latitude and longitude")},
                  {"earth", Text::tr("Earth")},
                  {"file", Text::tr("Image file")}});
    table.add("object.flipV", &Object::flipV, Text::tr("Flip v"), Text::tr("Reads the image upside down."));
    table
        .add("object.picture", &Object::picture, Text::tr("Face picture"),
             Text::tr("Points on each face, turned by the same matrix."))
        .choices({{"none", Text::tr("None")},
                  {"pips", Text::tr("Pips of a die")},
                  {"letter", Text::tr("Letter Z")},
                  {"ring", Text::tr("Gradient ring")}});
}

void addShape(ParameterTable& table) {
    const auto among = [](std::vector<ShapeKind> kinds) {
        return [kinds = std::move(kinds)](const Scene& scene, std::size_t object) {
            const Shape* shape = scene.objects[object].shape();
            return shape != nullptr && std::ranges::count(kinds, shape->kind) > 0;
        };
    };
    const auto sphere = among({ShapeKind::Sphere});
    const auto segmented = among({ShapeKind::Sphere, ShapeKind::Torus});
    table.add("shape.radius", &Shape::radius, Text::tr("Radius"), Text::tr("The distance from the centre."))
        .slider(0.1, 3)
        .limit(1e-6, 1e9)
        .when(among({ShapeKind::Sphere, ShapeKind::Torus, ShapeKind::Ring}));
    table.add("shape.tube", &Shape::tube, Text::tr("Tube"), Text::tr("The radius of the torus's tube."))
        .slider(0.05, 1)
        .limit(1e-6, 1e9)
        .when(among({ShapeKind::Torus}));
    table
        .add("shape.widthSegments", &Shape::widthSegments, Text::tr("Segments W"),
             Text::tr("Steps round the axis."))
        .slider(3, 400)
        .limit(3, 100000)
        .logarithmic()
        .when(segmented);
    table
        .add("shape.heightSegments", &Shape::heightSegments, Text::tr("Segments H"),
             Text::tr("Steps from pole to pole, or round the tube."))
        .slider(2, 400)
        .limit(2, 100000)
        .logarithmic()
        .when(segmented);
    table.add("shape.phiStart", &Shape::phiStart, Text::tr("φ start"), Text::tr("Where the sweep begins."))
        .slider(0, 360, "°")
        .limit(-360, 360)
        .when(sphere);
    table.add("shape.phiSweep", &Shape::phiSweep, Text::tr("φ sweep"), Text::tr("How far the sweep goes."))
        .range(1, 360, "°")
        .when(sphere);
    table
        .add("shape.thetaStart", &Shape::thetaStart, Text::tr("θ start"), Text::tr("Where the sweep begins."))
        .range(0, 179, "°")
        .when(sphere);
    table
        .add("shape.thetaSweep", &Shape::thetaSweep, Text::tr("θ sweep"), Text::tr("How far the sweep goes."))
        .range(1, 180, "°")
        .when(sphere);
    table.add("shape.pole", &Shape::pole, Text::tr("Pole on"), Text::tr("The axis through the poles."))
        .choices({{"z", Text::verbatim("z")}, {"y", Text::verbatim("y")}})
        .when(sphere);
    table
        .add("shape.keepPoles", &Shape::keepPoles, Text::tr("Keep triangles of no area"),
             Text::tr("At each pole, one triangle of every cell has no area."))
        .when(sphere);
    table
        .add("shape.unroll", &Shape::unroll, Text::tr("Unroll"),
             Text::tr("Opens the sphere into its flat map."))
        .range(0, 1)
        .when(sphere);
}

} // namespace

void addObjectParameters(ParameterTable& table) {
    addPose(table);
    addLook(table);
    addShape(table);
}

} // namespace pipelens
