#include "core/io/mesh/mesh_reading.h"

#include <QFileInfo>

#include <algorithm>

namespace pipelens {

MeshReading::MeshReading(const QString& path, Loading& loading)
    : name_(QFileInfo(path).fileName().toStdString()), folder_(QFileInfo(path).absolutePath()),
      loading_(loading) {}

void MeshReading::report(double fraction) {
    fraction_ = std::clamp(fraction, fraction_, 1.0);
    if (!loading_.proceed(std::lerp(readingShare, 1.0, fraction_)))
        refuse(Text::tr("loading was cancelled"));
}

void MeshReading::warn(const Text& cause, const Text& place) {
    constexpr std::size_t mostWarnings = 20;
    if (warned_.size() < mostWarnings && warned_.insert(cause.str()).second)
        loading_.warnings.push_back(Problem{cause, place, name_}.text());
}

void MeshReading::warnAboutFile(const Problem& problem) {
    report(fraction_);
    warn(Text::tr("%1 is left out: %2")
             .arg(excerpt(QFileInfo(QString::fromStdString(problem.file)).fileName().toStdString()))
             .arg(problem.cause));
}

bool MeshReading::addFace(MeshData& mesh, std::span<const Index> vertices) {
    if (vertices.size() < 3) {
        warnOfSkippedLines();
        return false;
    }
    checkTriangleCount(mesh.triangleCount() + vertices.size() - 2);
    mesh.addFace(vertices);
    return true;
}

void MeshReading::warnOfSkippedLines() {
    if (!std::exchange(skippedLines_, true))
        warn(Text::tr("lines, curves and faces of fewer than three corners are left out"));
}

std::optional<Index> MeshReading::textureFromFile(const QString& written, const QString& folder) {
    report(fraction_);
    const QString path = resolvePath(written, folder, loading_);
    if (!textureOfPath_.contains(path))
        textureOfPath_.insert(path, keep(readTexture(path, loading_)));
    return textureOfPath_.value(path);
}

std::optional<Index> MeshReading::textureFromBytes(const QByteArray& bytes, const QString& name) {
    report(fraction_);
    if (!loading_.decodeImage)
        return noIndex;
    const Result<TexturePtr> texture = loading_.decodeImage(bytes);
    return keep(texture ? texture : Problem{.cause = texture.problem().cause, .file = name.toStdString()});
}

std::optional<Index> MeshReading::keep(const Result<TexturePtr>& texture) {
    if (!texture) {
        warnAboutFile(texture.problem());
        return std::nullopt;
    }
    if (*texture == nullptr)
        return noIndex;
    textures_.push_back(*texture);
    return Index(textures_.size() - 1);
}

void MeshReading::finish(MeshData& mesh) {
    report(1);
    if (textures_.empty() || mesh.faceTextures.empty())
        mesh.faceTextures = std::vector<Index>();
    else
        mesh.textures = std::move(textures_);
}

void ColorList::set(std::size_t number, const Vec3& color) {
    colors_.resize(std::max(colors_.size(), number + 1), unset);
    colors_[number] = glm::max(usableOrZero(color), 0.0);
}

void ColorList::insert(std::size_t first, const ColorList& other) {
    if (other.colors_.empty())
        return;
    colors_.resize(first, unset);
    colors_.insert(colors_.end(), other.colors_.begin(), other.colors_.end());
}

std::vector<Rgba> ColorList::finish(std::size_t count) const {
    // Scanners overshoot 1 a little, so only a value near 2 or above shows that the scale is 0…255.
    const bool inBytes = std::ranges::any_of(colors_, [](const Vec3f& c) {
        return std::max({c.r, c.g, c.b}) > 1.9F;
    });
    std::vector<Rgba> colors(colors_.empty() ? 0 : count, defaultMeshColor);
    for (std::size_t number = 0; number < std::min(count, colors_.size()); ++number) {
        if (colors_[number] != unset)
            colors[number] = Rgba::of(Vec3(colors_[number]) / (inBytes ? 255.0 : 1.0));
    }
    return colors;
}

void adoptNormals(MeshData& mesh, std::vector<Vec3f> normals) {
    if (normals.size() != mesh.positions.size())
        return;
    const auto lacksNormal = [&](Index vertex) { return normals[vertex] == Vec3f(0); };
    if (std::ranges::count(normals, Vec3f(0)) > 0 && std::ranges::any_of(mesh.corners, lacksNormal))
        return;
    for (Vec3f& normal : normals)
        normal = normal == Vec3f(0) ? Vec3(0, 0, 1) : unitOrZero(normal);
    mesh.vertexNormals = std::move(normals);
}

} // namespace pipelens
