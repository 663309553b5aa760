#include "core/io/mesh/gltf_file.h"

#include "core/base/limits.h"
#include "core/io/mesh/tokens.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace pipelens {
namespace {

void refuseUnknownExtensions(const QJsonObject& root) {
    const QStringList known{"KHR_texture_transform", "KHR_mesh_quantization", "KHR_lights_punctual",
                            "EXT_texture_webp"};
    for (const QString& name : root["extensionsRequired"].toVariant().toStringList()) {
        if (!known.contains(name) && !name.startsWith("KHR_materials_"))
            refuse(Text::tr("the extension %1 is not supported: export the model without it")
                       .arg(excerpt(name.toStdString())),
                   Text::verbatim("extensionsRequired"));
    }
}

[[noreturn]] void refuseGltfVersion(const Text& place) {
    refuse(Text::tr("only glTF version 2 can be read"), place);
}

std::optional<QByteArray> dataOfUri(const QString& uri) {
    if (!uri.startsWith("data:", Qt::CaseInsensitive))
        return std::nullopt;
    const qsizetype comma = uri.indexOf(',');
    const QByteArray data = QByteArray::fromPercentEncoding(QStringView(uri).sliced(comma + 1).toUtf8());
    return uri.left(comma).endsWith(";base64", Qt::CaseInsensitive) ? QByteArray::fromBase64(data) : data;
}

/// Names should be percent-encoded, but some exporters write "100%.png" as it is.
QString fileOfUri(const QString& uri) {
    static const QRegularExpression strayPercent("%(?![[:xdigit:]]{2})");
    return uri.contains(strayPercent) ? uri : QUrl::fromPercentEncoding(uri.toUtf8());
}

NumberType gltfNumberType(int componentType, const Text& place) {
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return NumberType::Int8;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return NumberType::UInt8;
    case TINYGLTF_COMPONENT_TYPE_SHORT: return NumberType::Int16;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return NumberType::UInt16;
    case TINYGLTF_COMPONENT_TYPE_INT: return NumberType::Int32;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return NumberType::UInt32;
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return NumberType::Float;
    case TINYGLTF_COMPONENT_TYPE_DOUBLE: return NumberType::Double;
    default: refuse(causes::unexpected(std::to_string(componentType)), place);
    }
}

Text pastItsBuffer() {
    return Text::tr("this reaches past the end of its data");
}

} // namespace

Text gltfPlace(const char* list, std::int64_t number) {
    return Text::verbatim(list + ('[' + std::to_string(number)) + ']');
}

GltfFile::GltfFile(QByteArray bytes, MeshReading& reading) : reading_(reading), bytes_(std::move(bytes)) {
    parse(asUtf8(bytes_.startsWith("glTF") ? splitGlb() : std::exchange(bytes_, {})));
}

/// A GLB is a 12-byte header and chunks, each a length, a type and data: first JSON, then perhaps BIN.
QByteArray GltfFile::splitGlb() {
    const std::string_view bytes = viewOf(bytes_);
    const auto wordAt = [&](std::size_t at) -> std::size_t {
        if (at + 4 > bytes.size())
            refuse(causes::endsEarly(), placeAtByte(bytes.size()));
        return qFromLittleEndian<quint32>(&bytes[at]);
    };
    if (wordAt(4) != 2)
        refuseGltfVersion(placeAtByte(4));
    const auto chunkAt = [&](std::size_t at) {
        if (at + 8 + wordAt(at) > bytes.size())
            refuse(causes::endsEarly(), placeAtByte(bytes.size()));
        return bytes.substr(at + 8, wordAt(at));
    };
    const std::string_view json = chunkAt(12);
    if (const std::size_t next = 20 + json.size(); next + 3 < wordAt(8))
        binaryChunk_ = chunkAt(next);
    // The padding should be blanks, but some writers use zeros.
    return {json.data(), qsizetype(json.find_last_not_of('\0') + 1)};
}

void GltfFile::parse(const QByteArray& json) {
    QJsonParseError error;
    QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        refuse(Text::tr("this is not valid JSON (%1)").arg(error.errorString().toStdString()),
               Text::tr("line %1").arg(1 + json.left(error.offset).count('\n')));
    if (!root.value("asset")["version"].toString().startsWith('2'))
        refuseGltfVersion(Text::verbatim("asset.version"));
    refuseUnknownExtensions(root);
    reading_.report(0.1);

    bufferList_ = root.value("buffers").toArray();
    imageList_ = root.value("images").toArray();
    // tinygltf gets nothing that would make it open a file. And a fault in what is not shown is no reason to
    // refuse one.
    QJsonObject shown;
    for (const QString key :
         {"asset", "scene", "scenes", "nodes", "meshes", "accessors", "bufferViews", "materials", "textures"})
        shown.insert(key, root.value(key));
    const QByteArray description = QJsonDocument(shown).toJson(QJsonDocument::Compact);
    std::string errors;
    std::string remarks;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &errors, &remarks, description.constData(),
                                                  unsigned(description.size()), ""))
        refuse(Text::tr("this is not valid glTF (%1)")
                   .arg(QByteArray::fromStdString(errors).left(200).simplified().toStdString()));
}

std::string_view GltfFile::buffer(int number) {
    const QString uri = gltfEntry(bufferList_, "buffers", number)["uri"].toString();
    if (uri.isEmpty())
        return binaryChunk_;
    std::optional<QByteArray> bytes = dataOfUri(uri);
    if (!bytes) {
        const QString path = resolvePath(fileOfUri(uri), reading_.folder(), reading_.loading());
        const Result<QByteArray> file = readFile(path, limits::meshFileBytes, reading_.loading());
        if (!file)
            refuse(file.problem().text(), gltfPlace("buffers", number));
        bytes = *file;
    }
    return viewOf(buffers_[number] = *bytes);
}

std::string_view GltfFile::view(int number) {
    const tinygltf::BufferView& part = gltfEntry(model_.bufferViews, "bufferViews", number);
    const std::string_view whole =
        buffers_.contains(part.buffer) ? viewOf(buffers_[part.buffer]) : buffer(part.buffer);
    if (part.byteOffset > whole.size() || part.byteLength > whole.size() - part.byteOffset)
        refuse(pastItsBuffer(), gltfPlace("bufferViews", number));
    return whole.substr(part.byteOffset, part.byteLength);
}

/// The first of `count` elements of `size` bytes, or null if they do not fit in the view.
const char* GltfFile::run(int viewNumber, std::size_t offset, std::size_t count, std::size_t stride,
                          std::size_t size) {
    const std::string_view bytes = view(viewNumber);
    const bool fits = offset <= bytes.size() && size <= bytes.size() - offset &&
                      count - 1 <= (bytes.size() - offset - size) / stride;
    return fits ? &bytes[offset] : nullptr;
}

GltfAccessor GltfFile::accessor(int number, int components) {
    const tinygltf::Accessor& source = gltfEntry(model_.accessors, "accessors", number);
    const Text place = gltfPlace("accessors", number);
    const int stored = tinygltf::GetNumComponentsInType(source.type);
    if (stored < components || stored > 4)
        refuse(Text::tr("this has the wrong type for its use"), place);

    GltfAccessor target;
    target.count_ = source.count;
    target.components_ = components;
    target.type_ = gltfNumberType(source.componentType, place);
    target.normalized_ = source.normalized && components > 1 && target.type_ < NumberType::Float;
    target.componentBytes_ = bytesOf(target.type_);
    target.stride_ = stored * target.componentBytes_;
    if (source.count == 0)
        return target;
    if (source.bufferView >= 0) {
        const std::size_t size = target.stride_;
        target.stride_ =
            std::max(size, gltfEntry(model_.bufferViews, "bufferViews", source.bufferView).byteStride);
        target.first_ = run(source.bufferView, source.byteOffset, source.count, target.stride_, size);
    }
    // Without a view the elements are zeros, which no size of file bounds.
    constexpr std::size_t mostZeros = 1 << 22;
    if (target.first_ == nullptr && (source.bufferView >= 0 || source.count > mostZeros))
        refuse(pastItsBuffer(), place);
    if (source.sparse.isSparse && source.sparse.count > 0)
        replaceSparsely(source, target, place);
    return target;
}

void GltfFile::replaceSparsely(const tinygltf::Accessor& source, GltfAccessor& target, const Text& place) {
    const auto& [indexOffset, indexView, indexComponent] = source.sparse.indices;
    const NumberType indexType = gltfNumberType(indexComponent, place);
    const std::size_t indexBytes = bytesOf(indexType);
    const std::size_t valueBytes = tinygltf::GetNumComponentsInType(source.type) * target.componentBytes_;
    const auto count = std::size_t(source.sparse.count);
    const char* indices = run(indexView, indexOffset, count, indexBytes, indexBytes);
    const char* values =
        run(source.sparse.values.bufferView, source.sparse.values.byteOffset, count, valueBytes, valueBytes);
    if (indices == nullptr || values == nullptr)
        refuse(pastItsBuffer(), place);
    target.replaced_.resize(source.count);
    for (std::size_t entry = 0; entry < count; ++entry) {
        const double element = storedNumber(indices + entry * indexBytes, indexType);
        if (!(element >= 0 && element < double(source.count)))
            refuse(pastItsBuffer(), place);
        target.replaced_[std::size_t(element)] = values + entry * valueBytes;
    }
}

std::optional<Index> GltfFile::texture(int image) {
    if (textures_.contains(image))
        return textures_[image];
    const QJsonValue entry = gltfEntry(imageList_, "images", image);
    const QString uri = entry["uri"].toString();
    std::optional<QByteArray> bytes = dataOfUri(uri);
    if (uri.isEmpty()) {
        const std::string_view part = view(entry["bufferView"].toInt(-1));
        bytes = QByteArray(part.data(), qsizetype(part.size()));
    }
    return textures_[image] = bytes ? reading_.textureFromBytes(*bytes, QString("images[%1]").arg(image))
                                    : reading_.textureFromFile(fileOfUri(uri), reading_.folder());
}

} // namespace pipelens
