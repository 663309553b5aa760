// Reads mesh files that a test spells out, without touching the disk.
#pragma once

#include "core/io/mesh/mesh_file.h"
#include "tests/support/mesh_rules.h"

#include <gtest/gtest.h>

#include <QDir>
#include <QtEndian>

namespace pipelens::test {

using Corners = std::vector<Index>;

struct MeshOutcome {
    MeshData mesh;
    std::string problem; ///< empty if it was read
    std::string warnings;
    QStringList filesRead;
};

/// Stands in for the interface's decoder: what begins with "picture" is a texture as wide as it has bytes.
inline Result<TexturePtr> decodeMockPicture(const QByteArray& bytes) {
    if (!bytes.startsWith("picture"))
        return Problem{.cause = Text::verbatim("no picture")};
    return makeTexture({{int(bytes.size()), 1}, std::vector<Rgba>(bytes.size())});
}

inline MeshOutcome outcomeOfReading(const QString& path, Loading loading = {}) {
    const Result<MeshPtr> mesh = readMesh(path, loading);
    MeshOutcome outcome{.filesRead = loading.filesRead};
    for (const Text& warning : loading.warnings)
        outcome.warnings += warning.str() + '\n';
    if (mesh) {
        EXPECT_EQ(brokenMeshRule(**mesh), "");
        outcome.mesh = (*mesh)->data();
    } else {
        EXPECT_EQ(mesh.problem().file, path.toStdString());
        outcome.problem = Problem{mesh.problem().cause, mesh.problem().place}.text().str();
    }
    return outcome;
}

inline QString inMockFolder(const QString& name) {
    return QDir::rootPath() + "no such folder/" + name;
}

inline MeshOutcome readSpelledOut(const char* suffix, const QByteArray& bytes,
                                  const QMap<QString, QByteArray>& beside = {}) {
    const QString path = inMockFolder("a.") + suffix;
    Loading loading{.decodeImage = decodeMockPicture, .embedded = {{path, bytes}}};
    for (auto file = beside.begin(); file != beside.end(); ++file)
        loading.embedded.insert(inMockFolder(file.key()), file.value());
    return outcomeOfReading(path, loading);
}

template <class Number>
QByteArray storedAs(std::initializer_list<double> values, bool bigEndian = false) {
    QByteArray bytes;
    for (const double value : values) {
        const Number stored = bigEndian ? qToBigEndian(Number(value)) : qToLittleEndian(Number(value));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return bytes;
}

/// For EXPECT_PRED2, which prints both texts when it fails.
inline bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

} // namespace pipelens::test
