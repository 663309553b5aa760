// Everything that a demonstration consists of, as one value. An edit makes a new one; meshes and textures are
// shared by pointer. parameters.h gives each field its key, range and help.
#pragma once

#include "core/base/result.h"
#include "core/math/projection.h"
#include "core/scene/object.h"

#include <map>
#include <optional>

namespace pipelens {

enum class Projection { Perspective, Orthographic, None };

struct Camera {
    Vec3 eye{0, 0, 6};
    Vec3 target{0};
    Vec3 up{0, 1, 0};
    bool useView = true; ///< off: V is the identity
    Projection projection = Projection::Perspective;
    double fov = 40;
    double height = 4.4;
    double nearPlane = 0.1;
    double farPlane = 100;

    bool operator==(const Camera&) const = default;
};

enum class TextureMapping { Inverse, Forward };
enum class IndexBits { Bits32, Bits16 };

/// How the objects are drawn.
struct Drawing {
    bool depthTest = true;
    bool depthSort = false; ///< triangles go from far to near
    DepthFormat depthFormat = DepthFormat::Fixed24;
    Interpolation interpolation = Interpolation::Perspective;
    Filter filter = Filter::Mipmap;
    TextureMapping mapping = TextureMapping::Inverse;
    Primitive primitive = Primitive::Triangles;
    IndexBits indexBits = IndexBits::Bits32;
    double progress = 1; ///< the share of the scene's triangles that is drawn, in order

    bool operator==(const Drawing&) const = default;
};

enum class BackFaces { Hidden, Dashed, Shown };
enum class Diagram { None, Side, Top };

/// What is drawn besides the objects.
struct Show {
    bool wireframe = true;
    bool points = true;
    bool fill = false;
    bool vertexNumbers = false;
    bool faceNumbers = false;
    bool normals = false;
    BackFaces backFaces = BackFaces::Dashed;
    bool overlay = false;
    bool spin = false;

    bool axes = true;
    bool grid = true;
    bool frustum = true;
    bool inset = true;
    Diagram diagram = Diagram::None;
    bool objectAxes = false;
    bool canvasAxes = false;

    bool formulas = false;
    bool rowVectors = false;
    bool otherOrder = false;
    bool clipping = false;
    int clipPlanes = 6; ///< how many of the planes have cut the selected face

    bool eulerAxes = false;
    bool gimbals = false;
    bool tween = false;

    bool edgeVectors = false;
    bool edgeLengths = false;
    bool zIntoScreen = false;

    bool pictureCount = true;
    bool sphereAngles = false;
    bool hideFarHalf = false;

    bool operator==(const Show&) const = default;
};

enum class PixelView { Color, Depth, Overdraw, Difference };

/// The pixels stage.
struct Pixels {
    int columns = 32; ///< rows follow from the viewport's shape
    PixelView view = PixelView::Color;
    bool edges = true;
    bool centres = true;

    bool operator==(const Pixels&) const = default;
};

enum class Mistake {
    None,
    Order,
    Transposed,
    Degrees,
    RotationSense,
    CameraPose,
    NoDivide,
    DivideBeforeClip,
    YNotFlipped,
    NearFarSign,
    Aspect,
    NormalsByModel,
    NzFacing,
    TinyNear,
    Affine
};

/// The contents of files that travel inside the scene file, by absolute path.
using EmbeddedFiles = std::map<std::string, std::string>;

struct Scene {
    Size viewport{800, 600};
    Camera camera;
    Cull cull = Cull::Back;
    Api api = Api::OpenGl;
    std::vector<Object> objects; ///< at least one
    Drawing draw;
    Show show;
    Pixels pixels;
    Mistake mistake = Mistake::None;
    ShaderSources shaders;
    std::shared_ptr<const EmbeddedFiles> embedded;

    /// The far side shows through glass.
    [[nodiscard]] Cull cullOfSolid(const Object& object) const {
        return object.opacity < 1 ? Cull::None : cull;
    }
    [[nodiscard]] double aspect() const { return double(viewport.x) / viewport.y; }
    [[nodiscard]] std::size_t triangleCount() const;
    [[nodiscard]] std::optional<std::size_t> parentOf(std::size_t object) const;
    /// The enabled transforms that act on an object, in order: its own, then its parent's, and so on up.
    [[nodiscard]] std::vector<Transform> transformsOf(std::size_t object) const;

    bool operator==(const Scene&) const = default;
};

using ScenePtr = std::shared_ptr<const Scene>;

/// Why the scene cannot be drawn, with the key at fault as the place. The pipeline takes only valid scenes.
std::optional<Problem> validate(const Scene& scene);

/// What the Shape menu shows.
Scene shapeScene(const Shape& shape);

/// A scene that centres and scales a file's mesh with ordinary transforms.
Scene meshScene(const std::string& name, const MeshFile& file, MeshPtr mesh);

/// A shape's name in files.
const char* shapeKey(ShapeKind kind);

} // namespace pipelens
