// glTF and GLB. The scene becomes one mesh: each node adds a copy of its primitives, moved to where it
// stands.
#include "core/io/mesh/formats.h"
#include "core/io/mesh/gltf_material.h"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace pipelens {
namespace {

struct PlacedMesh {
    int mesh;
    Mat4 sceneFromMesh;
};

/// A matrix by columns, or translation · rotation · scale.
Mat4 parentFromNode(const tinygltf::Node& node, int number) {
    const auto given = [&](const std::vector<double>& values, std::size_t count) {
        if (!values.empty() && values.size() != count)
            refuse(causes::impossibleLength(values.size()), gltfPlace("nodes", number));
        return !values.empty();
    };
    if (given(node.matrix, 16))
        return glm::make_mat4(node.matrix.data());
    Mat4 matrix(1);
    if (const std::vector<double>& q = node.rotation; given(q, 4))
        matrix = glm::mat4_cast(glm::normalize(Quat(q[3], q[0], q[1], q[2])));
    for (int axis = 0; axis < 3 && given(node.scale, 3); ++axis)
        matrix[axis] *= node.scale[axis];
    if (given(node.translation, 3))
        matrix[3] = point(glm::make_vec3(node.translation.data()));
    return matrix;
}

std::vector<int> rootNodes(const tinygltf::Model& model) {
    if (!model.scenes.empty())
        return gltfEntry(model.scenes, "scenes", std::max(model.defaultScene, 0)).nodes;
    std::set<int> children;
    for (const tinygltf::Node& node : model.nodes)
        children.insert(node.children.begin(), node.children.end());
    std::vector<int> roots(model.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    std::erase_if(roots, [&](int node) { return children.contains(node); });
    return roots;
}

/// Depth first, in the order of the file. A file without nodes is a library, and each of its meshes is shown.
std::vector<PlacedMesh> placeMeshes(const tinygltf::Model& model, MeshReading& reading) {
    struct Visit {
        int node;
        std::size_t depth;
        Mat4 sceneFromParent;
    };
    std::vector<Visit> waiting;
    // Nodes that share children could multiply without end.
    std::size_t visitsLeft = model.nodes.size() + 100'000;
    const auto visitLater = [&](const std::vector<int>& nodes, std::size_t depth, const Mat4& matrix) {
        for (std::size_t left = nodes.size(); left > 0; --left) {
            const int node = nodes[left - 1];
            if (depth > model.nodes.size() || visitsLeft-- == 0)
                refuse(Text::tr("the nodes do not form a tree"), gltfPlace("nodes", node));
            waiting.push_back({node, depth, matrix});
        }
    };

    std::vector<PlacedMesh> placed;
    for (visitLater(rootNodes(model), 0, Mat4(1)); !waiting.empty();) {
        const Visit visit = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = gltfEntry(model.nodes, "nodes", visit.node);
        const Mat4 sceneFromNode = visit.sceneFromParent * parentFromNode(node, visit.node);
        if (node.mesh >= 0) {
            const tinygltf::Mesh& mesh = gltfEntry(model.meshes, "meshes", node.mesh);
            const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
            if (node.skin >= 0 || std::ranges::any_of(weights, [](double weight) { return weight != 0; }))
                reading.warn(Text::tr("skins and morph targets are not applied"),
                             gltfPlace("nodes", visit.node));
            if (node.extensions.contains("EXT_mesh_gpu_instancing"))
                reading.warn(Text::tr("of a mesh's instances, only one is shown"),
                             gltfPlace("nodes", visit.node));
            placed.push_back({node.mesh, sceneFromNode});
        }
        visitLater(node.children, visit.depth + 1, sceneFromNode);
    }
    for (std::size_t mesh = 0; mesh < model.meshes.size() && model.nodes.empty(); ++mesh)
        placed.push_back({int(mesh), Mat4(1)});
    return placed;
}

int attributeOf(const tinygltf::Primitive& primitive, const std::string& name) {
    const auto found = primitive.attributes.find(name);
    return found == primitive.attributes.end() ? -1 : found->second;
}

struct GltfSize {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    std::size_t primitives = 0;
    bool hasVertexColors = false;
};

/// Counts before anything is copied, so that a small file of many instances is refused at once.
GltfSize measureScene(GltfFile& file, const std::vector<PlacedMesh>& placed) {
    std::map<int, std::size_t> copiesOfMesh;
    for (const PlacedMesh& copy : placed)
        ++copiesOfMesh[copy.mesh];
    GltfSize size;
    for (const auto& [mesh, copies] : copiesOfMesh) {
        std::set<int> counted;
        for (const tinygltf::Primitive& primitive : file.model().meshes[mesh].primitives) {
            const int positions = attributeOf(primitive, "POSITION");
            const std::size_t vertices = positions < 0 ? 0 : file.accessor(positions, 3).count();
            const std::size_t corners =
                primitive.indices < 0 ? vertices : file.accessor(primitive.indices, 1).count();
            if (counted.insert(positions).second)
                size.vertices += copies * vertices;
            if (primitive.mode == TINYGLTF_MODE_TRIANGLES)
                size.triangles += copies * (corners / 3);
            else if (primitive.mode > TINYGLTF_MODE_TRIANGLES && corners > 2)
                size.triangles += copies * (corners - 2);
            size.primitives += copies;
            size.hasVertexColors |= attributeOf(primitive, "COLOR_0") >= 0;
            checkMeshSize(size.vertices, std::max(size.triangles, size.primitives),
                          gltfPlace("meshes", mesh));
        }
    }
    return size;
}

class GltfAssembly {
public:
    GltfAssembly(GltfFile& file, const GltfSize& size, MeshReading& reading)
        : file_(file), size_(size), reading_(reading) {
        reserveLarge(mesh_.positions, size.vertices);
        reserveLarge(mesh_.corners, 3 * size.triangles);
        reserveLarge(mesh_.faceStarts, size.triangles + 1);
    }

    void add(const PlacedMesh& copy) {
        // Primitives that differ only in their faces and material share their vertices.
        std::map<std::pair<std::map<std::string, int>, int>, Index> firstVertices;
        for (const tinygltf::Primitive& primitive : file_.model().meshes[copy.mesh].primitives) {
            const int positions = attributeOf(primitive, "POSITION");
            if (positions < 0)
                continue;
            if (!paints_.contains(primitive.material))
                paints_.emplace(primitive.material, readGltfPaint(file_, primitive.material));
            const GltfPaint& paint = paints_[primitive.material];
            const bool paintsVertices =
                size_.hasVertexColors || paint.uvSet != 0 || paint.uvTransform != GltfPaint().uvTransform;
            const auto [first, isNew] =
                firstVertices.try_emplace({primitive.attributes, paintsVertices ? primitive.material : -1},
                                          Index(mesh_.positions.size()));
            if (isNew)
                addVertices(primitive, copy.sceneFromMesh, paint);
            addFaces(primitive, first->second, file_.model().accessors[positions].count,
                     glm::determinant(Mat3(copy.sceneFromMesh)) < 0);
            paintFaces(paint);
            report();
        }
    }

    MeshData finish() {
        if (!mesh_.vertexUvs.empty())
            mesh_.vertexUvs.resize(mesh_.positions.size());
        adoptNormals(mesh_, std::move(normals_));
        return std::move(mesh_);
    }

private:
    void report() {
        reading_.report(double(mesh_.positions.size() + mesh_.faceCount()) /
                        double(size_.vertices + size_.triangles + 1));
    }

    /// Appends a converted value for each vertex, after filling in for earlier primitives that had none.
    template <class Element, class Convert>
    void addAttribute(int number, int components, std::size_t first, std::vector<Element>& list,
                      Convert convert) {
        if (number < 0)
            return;
        const GltfAccessor values = file_.accessor(number, components);
        if (values.count() < mesh_.positions.size() - first)
            refuse(causes::impossibleLength(values.count()), gltfPlace("accessors", number));
        list.resize(mesh_.positions.size());
        for (std::size_t vertex = first; vertex < list.size(); ++vertex)
            list[vertex] = convert(values[vertex - first]);
    }

    void addVertices(const tinygltf::Primitive& primitive, const Mat4& sceneFromMesh,
                     const GltfPaint& paint) {
        const int number = attributeOf(primitive, "POSITION");
        const GltfAccessor positions = file_.accessor(number, 3);
        const std::size_t first = mesh_.positions.size();
        checkMeshSize(first + positions.count(), 0);
        for (std::size_t vertex = 0; vertex < positions.count(); ++vertex) {
            if (!isUsable(mesh_.positions.emplace_back(sceneFromMesh * point(positions[vertex]))))
                refuse(causes::unusablePosition(), gltfPlace("accessors", number));
        }

        const Mat3 normalMatrix = glm::transpose(glm::inverse(Mat3(sceneFromMesh)));
        addAttribute(attributeOf(primitive, "NORMAL"), 3, first, normals_,
                     [&](const Vec3& normal) { return Vec3f(usableOrZero(normalMatrix * normal)); });
        addAttribute(
            attributeOf(primitive, "TEXCOORD_" + std::to_string(paint.uvSet)), 2, first, mesh_.vertexUvs,
            [&](const Vec3& uv) { return Vec2f(usableOrZero(paint.uvTransform * Vec3(uv.x, uv.y, 1))); });
        if (size_.hasVertexColors)
            mesh_.vertexColors.resize(mesh_.positions.size(), paint.color());
        addAttribute(attributeOf(primitive, "COLOR_0"), 3, first, mesh_.vertexColors,
                     [&](const Vec3& color) { return displayColor(color * paint.factor.value_or(Vec3(1))); });
    }

    std::vector<Index> cornersOf(const tinygltf::Primitive& primitive, Index first, std::size_t vertices) {
        std::vector<Index> corners;
        if (primitive.indices < 0) {
            corners.resize(vertices);
            std::iota(corners.begin(), corners.end(), first);
            return corners;
        }
        const GltfAccessor indices = file_.accessor(primitive.indices, 1);
        corners.resize(indices.count());
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const double vertex = indices[corner].x;
            if (!(vertex >= 0 && vertex < double(vertices)))
                refuse(causes::noSuchVertex(vertex, vertices), gltfPlace("accessors", primitive.indices));
            corners[corner] = first + Index(vertex);
        }
        return corners;
    }

    void addFaces(const tinygltf::Primitive& primitive, Index first, std::size_t vertices, bool mirrored) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
            if (primitive.mode != TINYGLTF_MODE_POINTS)
                reading_.warnOfSkippedLines();
            return;
        }
        // A mirror turns counter-clockwise into clockwise. glTF asks that such faces still face outward.
        const auto addTriangle = [&](const std::array<Index, 3>& face) {
            mesh_.addFace({face[0], face[mirrored ? 2 : 1], face[mirrored ? 1 : 2]});
        };
        const std::vector<Index> corners = cornersOf(primitive, first, vertices);
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
            forEachStripTriangle(corners, addTriangle);
        } else if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            for (std::size_t at = 1; at + 1 < corners.size(); ++at)
                addTriangle({corners[at], corners[at + 1], corners[0]});
        } else {
            for (std::size_t at = 0; at + 2 < corners.size(); at += 3)
                addTriangle({corners[at], corners[at + 1], corners[at + 2]});
        }
    }

    /// Where there are vertex colours, they carry the materials' colours too.
    void paintFaces(const GltfPaint& paint) {
        if (!size_.hasVertexColors && !file_.model().materials.empty())
            mesh_.faceColors.resize(mesh_.faceCount(), paint.color());
        if (!file_.model().textures.empty())
            mesh_.faceTextures.resize(mesh_.faceCount(), paint.texture);
    }

    GltfFile& file_;
    GltfSize size_;
    MeshReading& reading_;
    MeshData mesh_;
    std::vector<Vec3f> normals_;
    std::map<int, GltfPaint> paints_;
};

} // namespace

MeshData readGltf(QByteArray bytes, MeshReading& reading) {
    GltfFile file(std::move(bytes), reading);
    const std::vector<PlacedMesh> placed = placeMeshes(file.model(), reading);
    GltfAssembly assembly(file, measureScene(file, placed), reading);
    for (const PlacedMesh& copy : placed)
        assembly.add(copy);
    return assembly.finish();
}

} // namespace pipelens
