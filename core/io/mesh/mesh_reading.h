// What the readers of all formats need while they work: progress, warnings, neighbouring files and textures.
#pragma once

#include "core/base/large_memory.h"
#include "core/io/loading.h"
#include "core/io/mesh/refusal.h"
#include "core/mesh/mesh.h"

#include <optional>
#include <set>
#include <utility>

namespace pipelens {

class MeshReading {
public:
    MeshReading(const QString& path, Loading& loading);

    [[nodiscard]] Loading& loading() { return loading_; }
    [[nodiscard]] const QString& folder() const { return folder_; }

    /// Refuses once the user has cancelled.
    void report(double fraction);
    /// For the body of a loop: reports now and then.
    void reportStep(std::size_t step, std::size_t done, std::size_t total) {
        if (step % 0x10000 == 0xFFFF)
            report(double(done) / double(total));
    }

    /// Each warning is given once, and a damaged file's flood of them is cut short.
    void warn(const Text& cause, const Text& place = {});
    void warnAboutFile(const Problem& problem);

    /// Adds a face, unless it is a mere point or line. The caller has checked the vertex numbers.
    bool addFace(MeshData& mesh, std::span<const Index> vertices);
    void warnOfSkippedLines();

    /// A texture's number in the mesh. It is noIndex where textures are not decoded, and there is none, with
    /// a warning, where the picture cannot be had.
    std::optional<Index> textureFromFile(const QString& written, const QString& folder);
    std::optional<Index> textureFromBytes(const QByteArray& bytes, const QString& name);

    /// Hands the textures to the mesh.
    void finish(MeshData& mesh);

private:
    std::optional<Index> keep(const Result<TexturePtr>& texture);

    std::string name_;
    QString folder_;
    Loading& loading_;
    double fraction_ = 0;
    bool skippedLines_ = false;
    std::set<std::string> warned_;
    std::vector<TexturePtr> textures_;
    QMap<QString, std::optional<Index>> textureOfPath_;
};

/// Colours of vertices or faces that a file gives for some or all of them, in 0…1 or in 0…255.
class ColorList {
public:
    void set(std::size_t number, const Vec3& color);
    /// Takes over the colours of a list whose numbers start at `first`.
    void insert(std::size_t first, const ColorList& other);
    /// Empty where no colour was given.
    [[nodiscard]] std::vector<Rgba> finish(std::size_t count) const;

private:
    static constexpr Vec3f unset{-1};
    std::vector<Vec3f> colors_;
};

/// Calls `use` with each triangle of a strip. Every other one is turned round, so that all wind alike, and
/// those that repeat a vertex only to join two strips are dropped.
template <class Use>
void forEachStripTriangle(std::span<const Index> strip, Use use) {
    for (std::size_t at = 0; at + 2 < strip.size(); ++at) {
        const std::array<Index, 3> face{strip[at], strip[at + 1 + at % 2], strip[at + 2 - at % 2]};
        if (face[0] != face[1] && face[1] != face[2] && face[2] != face[0])
            use(face);
    }
}

/// Keeps a file's normals, at unit length, only if every vertex that a face uses has one.
void adoptNormals(MeshData& mesh, std::vector<Vec3f> normals);

} // namespace pipelens
