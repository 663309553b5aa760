#include "core/mesh/mesh.h"

#include "core/mesh/edges.h"
#include "core/mesh/triangulate.h"

#include <algorithm>

namespace pipelens {
namespace {

/// The cached buffer in either layout, given how to make it by vertex.
template <class Element, class Make>
const Buffer<Element>& laidOut(const std::array<Lazy<Buffer<Element>>, 2>& cache, const MeshData& mesh,
                               Layout layout, Make make) {
    const Buffer<Element>& byVertex = cache[0].get([&] { return makeBuffer<Element>(make()); });
    return layout == Layout::ByVertex ? byVertex
                                      : cache[1].get([&] { return gather(byVertex, mesh.corners); });
}

/// Newell's normals are as long as their faces are large, so their sum weights the faces by area.
std::vector<Vec3f> averagedNormals(const MeshData& mesh, double radius) {
    const double scale = radius > 0 ? 1 / radius / radius : 1;
    std::vector<Vec3f> normals(mesh.positions.size(), Vec3f(0));
    for (std::size_t face = 0; face < mesh.faceCount(); ++face) {
        const Vec3f normal = newellNormal(mesh, face) * scale;
        for (const Index vertex : mesh.face(face))
            normals[vertex] += normal;
    }
    for (Vec3f& normal : normals)
        normal = normal == Vec3f(0) ? Vec3(0, 0, 1) : unitOrZero(normal);
    return normals;
}

/// Where each vertex lies within the bounds, 0…1 along each axis, passed through `convert`.
template <class Element, class Convert>
std::vector<Element> byPlaceInBounds(const MeshData& mesh, const Bounds& bounds, Convert convert) {
    const Vec3 extent = glm::max(bounds.max - bounds.min, 1e-300);
    std::vector<Element> values(mesh.positions.size());
    std::ranges::transform(mesh.positions, values.begin(), [&](const Vec3& position) {
        return convert(glm::clamp((position - bounds.min) / extent, 0.0, 1.0));
    });
    return values;
}

} // namespace

Mesh::Mesh(MeshData data) : owner_(std::make_shared<const MeshData>(std::move(data))), data_(*owner_) {
    std::vector<std::uint8_t> used(vertexCount(), faceCount() == 0 ? 1 : 0);
    for (const Index vertex : data_.corners)
        used[vertex] = 1;
    for (std::size_t vertex = 0; vertex < vertexCount(); ++vertex) {
        if (used[vertex] != 0)
            bounds_.add(data_.positions[vertex]);
    }
    if (glm::length(bounds_.centre()) > 16 * bounds_.radius())
        origin_ = bounds_.centre();
}

Index Mesh::faceOfTriangle(std::size_t triangle) const {
    const Index* starts = data_.faceStarts.data();
    const auto after = std::ranges::partition_point(data_.faceStarts, [&](const Index& start) {
        return data_.firstTriangle(&start - starts) <= triangle;
    });
    return Index(after - data_.faceStarts.begin() - 1);
}

const Buffer<Vec3f>& Mesh::positions(Layout layout) const {
    return laidOut(positions_, data_, layout, [this] {
        std::vector<Vec3f> floats(vertexCount());
        std::ranges::transform(data_.positions, floats.begin(),
                               [this](const Vec3& p) { return p - origin_; });
        return floats;
    });
}

const Buffer<Index>& Mesh::indices(Layout layout) const {
    return indices_[std::size_t(layout)].get([&] {
        if (layout == Layout::ByVertex && triangleCount() == faceCount())
            return Buffer<Index>(owner_, &data_.corners);
        std::vector<Index> corners = triangulate(data_);
        if (layout == Layout::ByVertex) {
            for (Index& corner : corners)
                corner = data_.corners[corner];
        }
        return makeBuffer(std::move(corners));
    });
}

const Buffer<Vec3f>& Mesh::normals(Layout layout) const {
    return laidOut(normals_, data_, layout, [this] {
        return data_.vertexNormals.empty() ? averagedNormals(data_, bounds_.radius()) : data_.vertexNormals;
    });
}

const Buffer<Vec2f>& Mesh::uvs(Layout layout) const {
    if (layout == Layout::ByCorner && !data_.cornerUvs.empty())
        return uvs_[1].get([this] { return makeBuffer(data_.cornerUvs); });
    return laidOut(uvs_, data_, layout, [this] {
        if (!data_.vertexUvs.empty())
            return data_.vertexUvs;
        const Vec3 extent = bounds_.max - bounds_.min;
        return byPlaceInBounds<Vec2f>(data_, bounds_, [&](const Vec3& place) {
            if (extent.z <= std::min(extent.x, extent.y) * 1.5)
                return Vec2f(place.x, place.y);
            return extent.y < extent.x ? Vec2f(place.x, 1 - place.z) : Vec2f(1 - place.z, place.y);
        });
    });
}

const Buffer<Rgba>& Mesh::vertexColors(Layout layout) const {
    return laidOut(vertexColors_, data_, layout, [this] {
        if (!data_.vertexColors.empty())
            return data_.vertexColors;
        return byPlaceInBounds<Rgba>(data_, bounds_, [](const Vec3& place) { return Rgba::of(place); });
    });
}

const Buffer<Rgba>& Mesh::faceColors() const {
    return faceColors_.get([this] {
        if (!data_.faceColors.empty())
            return colorsByCorner(data_.faceColors);
        constexpr std::array<Rgba, 7> palette{{{230, 159, 0, 255},
                                               {86, 180, 233, 255},
                                               {0, 158, 115, 255},
                                               {240, 228, 66, 255},
                                               {0, 114, 178, 255},
                                               {213, 94, 0, 255},
                                               {204, 121, 167, 255}}};
        std::vector<Rgba> colors(faceCount());
        for (std::size_t face = 0; face < colors.size(); ++face)
            colors[face] = palette[face % palette.size()];
        return colorsByCorner(colors);
    });
}

const std::vector<Edge>& Mesh::edges() const {
    return edges_.get([this] { return findEdges(*this); });
}

Buffer<Rgba> Mesh::colorsByCorner(std::span<const Rgba> byFace) const {
    std::vector<Rgba> colors(data_.corners.size());
    for (std::size_t face = 0; face < faceCount(); ++face)
        std::fill_n(colors.begin() + data_.faceStarts[face], data_.face(face).size(), byFace[face]);
    return makeBuffer(std::move(colors));
}

// Newell's sum equals the sum of the cross products over the face's fan. Measuring from the first corner
// keeps the digits of a face that is far from the origin.
Vec3 newellNormal(const MeshData& mesh, std::size_t face) {
    const auto corners = mesh.face(face);
    const Vec3& first = mesh.positions[corners[0]];
    Vec3 normal(0);
    for (std::size_t corner = 2; corner < corners.size(); ++corner)
        normal +=
            glm::cross(mesh.positions[corners[corner - 1]] - first, mesh.positions[corners[corner]] - first);
    return normal;
}

Vec3 faceCentre(const MeshData& mesh, std::size_t face) {
    Vec3 sum(0);
    for (const Index vertex : mesh.face(face))
        sum += mesh.positions[vertex];
    return sum / double(mesh.face(face).size());
}

} // namespace pipelens
