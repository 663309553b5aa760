// The material libraries of OBJ files. Only the diffuse colour and its texture are read.
#pragma once

#include "core/io/mesh/mesh_reading.h"

#include <map>

namespace pipelens {

/// How a material's faces look.
struct ObjPaint {
    Rgba color = defaultMeshColor;
    Index texture = noIndex;
    Vec2 uvScale{1};
    Vec2 uvOffset{0};
};

class MaterialLibrary {
public:
    explicit MaterialLibrary(MeshReading& reading) : reading_(reading) {}

    /// Takes what follows `mtllib`: one name, which may hold spaces, or several.
    void load(std::string_view names);

    /// Reads the material's texture, so that those of unused materials cost nothing.
    std::optional<ObjPaint> paint(std::string_view name);

private:
    struct Material {
        std::optional<Vec3> diffuse;
        QString map;
        QString folder;
        ObjPaint paint;
    };

    void loadFile(const QString& path);
    void parse(const QByteArray& text, const QString& path);

    MeshReading& reading_;
    std::set<QString> namesSeen_;
    bool complete_ = true;
    std::map<std::string, Material, std::less<>> materials_;
    std::map<std::string, std::string> nameOfLowerCase_;
};

} // namespace pipelens
