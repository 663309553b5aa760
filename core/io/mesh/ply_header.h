// The header of a PLY file: which elements follow, how many of each, and the properties that make one up.
#pragma once

#include "core/io/mesh/binary.h"
#include "core/io/mesh/refusal.h"

#include <QStringList>

#include <optional>

namespace pipelens {

/// What a property means to Pipelens. The lists come last.
enum class PlyRole {
    X,
    Y,
    Z,
    NormalX,
    NormalY,
    NormalZ,
    Red,
    Green,
    Blue,
    U,
    V,
    Texture,
    Other,
    Corners,
    CornerUvs
};

struct PlyProperty {
    PlyRole role = PlyRole::Other;
    NumberType type = NumberType::Float;
    std::optional<NumberType> lengthType; ///< set for a list
};

struct PlyElement {
    enum class Kind { Vertex, Face, Strips, Edge, Other };

    Kind kind = Kind::Other;
    std::size_t count = 0;
    std::vector<PlyProperty> properties;
    Text place;

    [[nodiscard]] const PlyProperty* find(PlyRole role) const;
};

struct PlyHeader {
    enum class Format { Text, LittleEndian, BigEndian };

    Format format = Format::Text;
    std::vector<PlyElement> elements;
    QStringList textureFiles;
    std::size_t vertices = 0;
    std::size_t bodyAt = 0;
};

/// Checks the counts against the size of the file, and against the limits.
PlyHeader readPlyHeader(const QByteArray& bytes);

} // namespace pipelens
