// A mesh, where it came from, where it goes and how it looks.
#pragma once

#include "core/mesh/mesh.h"
#include "core/mesh/shapes.h"
#include "core/scene/render_state.h"
#include "core/scene/transform.h"

#include <string>
#include <variant>

namespace pipelens {

struct MeshFile {
    std::string path; ///< absolute

    bool operator==(const MeshFile&) const = default;
};

/// Positions and faces written in the scene file.
struct InlineMesh {
    bool operator==(const InlineMesh&) const = default;
};

using MeshSource = std::variant<Shape, MeshFile, InlineMesh>;

enum class Coloring { Own, Flat, ByFace, ByVertex, ByNz, NzWrong, Alternate };
enum class TextureKind { Own, None, Checker, Map, Earth, File };
enum class FacePicture { None, Pips, Letter, Ring };

struct Object {
    std::string name = "object";
    std::string parent;
    MeshSource source;
    MeshPtr sourceMesh;
    std::vector<Index> flippedFaces;   ///< in ascending order
    MeshPtr mesh;                      ///< the source's mesh with those faces flipped
    std::vector<Transform> transforms; ///< the first acts on the vertex first

    Coloring coloring = Coloring::Own;
    Vec3 color{0.36, 0.58, 0.86};
    Lighting lighting = Lighting::Flat;
    double opacity = 1;
    TextureKind texture = TextureKind::Own;
    std::string textureFile; ///< absolute; of TextureKind::File
    TexturePtr image;        ///< what `texture` names; null for Own and None
    bool flipV = false;
    FacePicture picture = FacePicture::None;

    Vec3 tweenTo{120, 70, -100}; ///< the Euler angles at which a tween ends
    double tween = 0.5;

    [[nodiscard]] const Shape* shape() const { return std::get_if<Shape>(&source); }
    bool operator==(const Object&) const = default;
};

/// Gives the object this mesh, keeping those of its flipped faces that still exist.
void setMesh(Object& object, MeshSource source, MeshPtr mesh);

/// A shape past the triangle limit is not built; `validate` refuses it.
void setShape(Object& object, const Shape& shape);

/// Reverses a face's winding, or restores it.
void flipFace(Object& object, Index face);

/// The transform that the dock's position, scale or Euler angles stand for; null where there is none yet.
const Transform* poseTransform(const Object& object, Transform::Kind kind);

/// The same for editing: where there is none, one that does nothing is put in its usual place.
Transform& editPose(Object& object, Transform::Kind kind);

} // namespace pipelens
