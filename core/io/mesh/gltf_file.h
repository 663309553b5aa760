// A glTF or GLB file's description, parsed by tinygltf, and the bytes that it points to.
//
// tinygltf is given the description alone. Buffers and images are fetched here, when first used: that keeps
// to the rules of loading.h, and spares a copy of a GLB's data.
#pragma once

#include "core/io/mesh/binary.h"
#include "core/io/mesh/mesh_reading.h"

#include <QJsonArray>

#include <map>
#include <tiny_gltf.h>

namespace pipelens {

/// Such as "nodes[3]".
Text gltfPlace(const char* list, std::int64_t number);

/// Refuses a number that is not in the list.
template <class List>
decltype(auto) gltfEntry(const List& list, const char* name, int number) {
    if (number < 0 || std::size_t(number) >= std::size_t(list.size()))
        refuse(Text::tr("this is referred to, but does not exist"), gltfPlace(name, number));
    return list[number];
}

/// A typed run of elements, each of one to four numbers, that is known to lie within its buffer.
class GltfAccessor {
public:
    [[nodiscard]] std::size_t count() const { return count_; }

    /// Components that the element lacks are zero.
    [[nodiscard]] Vec3 operator[](std::size_t element) const {
        const char* bytes = replaced_.empty() ? nullptr : replaced_[element];
        if (bytes == nullptr && first_ != nullptr)
            bytes = first_ + element * stride_;
        Vec3 value(0);
        for (int axis = 0; axis < components_ && bytes != nullptr; ++axis)
            value[axis] = storedNumber(bytes + axis * componentBytes_, type_);
        return normalized_ ? glm::max(value / fullScale(type_), -1.0) : value;
    }

private:
    friend class GltfFile;

    const char* first_ = nullptr; ///< null where all are zero
    std::size_t count_ = 0;
    std::size_t stride_ = 0;
    std::size_t componentBytes_ = 0;
    int components_ = 0;
    NumberType type_ = NumberType::Float;
    bool normalized_ = false;
    std::vector<const char*> replaced_; ///< by a sparse accessor
};

class GltfFile {
public:
    GltfFile(QByteArray bytes, MeshReading& reading);

    [[nodiscard]] const tinygltf::Model& model() const { return model_; }

    /// Refuses an accessor whose elements have fewer components than these.
    GltfAccessor accessor(int number, int components);

    /// An image's number among the mesh's textures, as MeshReading gives it.
    std::optional<Index> texture(int image);

private:
    QByteArray splitGlb();
    void parse(const QByteArray& json);
    std::string_view buffer(int number);
    std::string_view view(int number);
    const char* run(int viewNumber, std::size_t offset, std::size_t count, std::size_t stride,
                    std::size_t size);
    void replaceSparsely(const tinygltf::Accessor& source, GltfAccessor& target, const Text& place);

    MeshReading& reading_;
    QByteArray bytes_;
    std::string_view binaryChunk_;
    tinygltf::Model model_;
    QJsonArray bufferList_;
    QJsonArray imageList_;
    std::map<int, QByteArray> buffers_;
    std::map<int, std::optional<Index>> textures_;
};

} // namespace pipelens
