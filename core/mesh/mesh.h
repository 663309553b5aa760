// A polygon mesh, numbered as its author wrote it, and the triangles, edges and buffers that follow from it.
#pragma once

#include "core/base/lazy.h"
#include "core/mesh/image.h"

#include <algorithm>
#include <array>
#include <span>

namespace pipelens {

using Index = std::uint32_t;
constexpr Index noIndex = 0xFFFFFFFF;

/// An array that never changes, so its address can stand for its contents in a cache.
template <class Element>
using Buffer = std::shared_ptr<const std::vector<Element>>;

template <class Element>
Buffer<Element> makeBuffer(std::vector<Element> elements) {
    return std::make_shared<const std::vector<Element>>(std::move(elements));
}

/// An element for each index, in their order. A null buffer stays null.
template <class Element>
Buffer<Element> gather(const Buffer<Element>& buffer, std::span<const Index> indices) {
    if (!buffer)
        return nullptr;
    std::vector<Element> gathered(indices.size());
    std::ranges::transform(indices, gathered.begin(), [&](Index index) { return (*buffer)[index]; });
    return makeBuffer(std::move(gathered));
}

/// The colour of a vertex or face that a partly coloured file leaves out.
constexpr Rgba defaultMeshColor{184, 196, 214, 255};

/// What a file or generator supplies. Each optional array is empty or has one entry for each of its kind.
struct MeshData {
    std::vector<Vec3> positions;
    std::vector<Index> corners;       ///< every face's vertex numbers, one face after another
    std::vector<Index> faceStarts{0}; ///< face f owns corners faceStarts[f] up to faceStarts[f + 1]

    std::vector<Rgba> vertexColors;
    std::vector<Rgba> faceColors;
    std::vector<Vec3f> vertexNormals; ///< without them, smooth lighting averages the faces' normals
    std::vector<Vec2f> vertexUvs;
    std::vector<Vec2f> cornerUvs; ///< for meshes in which faces give one vertex different coordinates
    std::vector<TexturePtr> textures;
    std::vector<Index> faceTextures; ///< into `textures`, or noIndex

    [[nodiscard]] std::size_t faceCount() const { return faceStarts.size() - 1; }
    [[nodiscard]] std::span<const Index> face(std::size_t number) const {
        return {corners.data() + faceStarts[number], corners.data() + faceStarts[number + 1]};
    }
    /// A face of n corners makes n − 2 triangles, so this many come before a face.
    [[nodiscard]] std::size_t firstTriangle(std::size_t number) const {
        return faceStarts[number] - 2 * number;
    }
    [[nodiscard]] std::size_t triangleCount() const { return firstTriangle(faceCount()); }

    /// Takes three or more vertex numbers.
    void addFace(std::span<const Index> vertices) {
        corners.insert(corners.end(), vertices.begin(), vertices.end());
        faceStarts.push_back(Index(corners.size()));
    }
    void addFace(std::initializer_list<Index> vertices) { addFace({vertices.begin(), vertices.size()}); }
};

/// A side of a face. One that more than two faces share goes on in the next entries of the list.
struct Edge {
    std::array<Index, 2> vertices;
    std::array<Index, 2> triangles; ///< on either side; the same one twice at a border
};

/// What a draw call reads. OpenGL gives a vertex one colour and one texture coordinate, so where these differ
/// from face to face, each corner has to become a vertex of its own.
enum class Layout { ByVertex, ByCorner };

class Mesh {
public:
    /// Needs finite positions, and faces of at least three valid vertex numbers.
    explicit Mesh(MeshData data);

    [[nodiscard]] const MeshData& data() const { return data_; }
    [[nodiscard]] std::size_t vertexCount() const { return data_.positions.size(); }
    [[nodiscard]] std::size_t faceCount() const { return data_.faceCount(); }
    [[nodiscard]] std::size_t triangleCount() const { return data_.triangleCount(); }
    [[nodiscard]] Index faceOfTriangle(std::size_t triangle) const;
    /// Over the vertices that faces use, or over all where there are no faces.
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    /// The float positions are measured from here: zero, unless the mesh is so far from the origin that
    /// floats would lose its shape.
    [[nodiscard]] const Vec3& origin() const { return origin_; }

    // These are made on first use, and may be asked for from any thread.
    [[nodiscard]] const Buffer<Vec3f>& positions(Layout layout = Layout::ByVertex) const;
    [[nodiscard]] const Buffer<Index>& indices(Layout layout = Layout::ByVertex) const; ///< three a triangle
    [[nodiscard]] const Buffer<Vec3f>& normals(Layout layout) const;
    /// A mesh without texture coordinates gets them by projection along its thinnest axis.
    [[nodiscard]] const Buffer<Vec2f>& uvs(Layout layout) const;
    /// The mesh's own colours by vertex, or a made-up set.
    [[nodiscard]] const Buffer<Rgba>& vertexColors(Layout layout) const;
    /// The mesh's own colours by face, or a made-up set; laid out by corner.
    [[nodiscard]] const Buffer<Rgba>& faceColors() const;
    /// The sides of the polygons, without the diagonals that cut them into triangles.
    [[nodiscard]] const std::vector<Edge>& edges() const;

    /// One value a face, repeated for each of its corners.
    [[nodiscard]] Buffer<Rgba> colorsByCorner(std::span<const Rgba> byFace) const;

private:
    template <class Element>
    using ByLayout = std::array<Lazy<Buffer<Element>>, 2>;

    std::shared_ptr<const MeshData> owner_; ///< shared with the indices, where those are the corners
    const MeshData& data_;
    Bounds bounds_;
    Vec3 origin_{0};
    ByLayout<Vec3f> positions_;
    ByLayout<Index> indices_;
    ByLayout<Vec3f> normals_;
    ByLayout<Vec2f> uvs_;
    ByLayout<Rgba> vertexColors_;
    Lazy<Buffer<Rgba>> faceColors_;
    Lazy<std::vector<Edge>> edges_;
};

using MeshPtr = std::shared_ptr<const Mesh>;

inline MeshPtr makeMesh(MeshData data) {
    return std::make_shared<const Mesh>(std::move(data));
}

/// Newell's normal: twice the face's area in length, and the best fit where the face is not flat.
Vec3 newellNormal(const MeshData& mesh, std::size_t face);

Vec3 faceCentre(const MeshData& mesh, std::size_t face);

} // namespace pipelens
