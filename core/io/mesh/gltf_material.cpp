#include "core/io/mesh/gltf_material.h"

namespace pipelens {
namespace {

using GltfValue = tinygltf::Value;

GltfValue gltfMember(const GltfValue& object, const char* key) {
    return object.Has(key) ? object.Get(key) : GltfValue();
}

GltfValue gltfExtension(const tinygltf::ExtensionMap& extensions, const char* name) {
    return extensions.contains(name) ? extensions.at(name) : GltfValue();
}

double numberOr(const GltfValue& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

int indexOr(const GltfValue& value, int otherwise) {
    return value.IsInt() ? value.GetNumberAsInt() : otherwise;
}

Vec3 numbersOr(const GltfValue& list, Vec3 values) {
    for (int axis = 0; axis < 3 && std::size_t(axis) < list.ArrayLen(); ++axis)
        values[axis] = numberOr(list.Get(axis), values[axis]);
    return values;
}

/// KHR_texture_transform: scale, then rotate, then offset.
Mat3 textureTransform(const GltfValue& extension) {
    const Vec3 scale = numbersOr(gltfMember(extension, "scale"), Vec3(1));
    const Vec3 offset = numbersOr(gltfMember(extension, "offset"), Vec3(0));
    const double angle = numberOr(gltfMember(extension, "rotation"), 0);
    const double c = std::cos(angle);
    const double s = std::sin(angle);
    return {Vec3(c, -s, 0) * scale.x, Vec3(s, c, 0) * scale.y, Vec3(offset.x, offset.y, 1)};
}

} // namespace

Rgba GltfPaint::color() const {
    return factor ? displayColor(*factor) : defaultMeshColor;
}

GltfPaint readGltfPaint(GltfFile& file, int material) {
    GltfPaint paint;
    if (material < 0)
        return paint;
    const tinygltf::Material& source = gltfEntry(file.model().materials, "materials", material);
    const std::vector<double>& factor = source.pbrMetallicRoughness.baseColorFactor;
    const tinygltf::TextureInfo& base = source.pbrMetallicRoughness.baseColorTexture;
    paint.factor = factor.size() >= 3 ? Vec3(factor[0], factor[1], factor[2]) : Vec3(1);
    paint.uvSet = base.texCoord;
    int texture = base.index;
    GltfValue transform = gltfExtension(base.extensions, "KHR_texture_transform");

    // Older exports describe their colour in this extension instead.
    if (const GltfValue old = gltfExtension(source.extensions, "KHR_materials_pbrSpecularGlossiness");
        old.IsObject()) {
        const GltfValue diffuse = gltfMember(old, "diffuseTexture");
        paint.factor = numbersOr(gltfMember(old, "diffuseFactor"), Vec3(1));
        paint.uvSet = indexOr(gltfMember(diffuse, "texCoord"), 0);
        texture = indexOr(gltfMember(diffuse, "index"), -1);
        transform = gltfMember(gltfMember(diffuse, "extensions"), "KHR_texture_transform");
    }
    if (texture < 0)
        return paint;

    paint.uvSet = indexOr(gltfMember(transform, "texCoord"), paint.uvSet);
    paint.uvTransform *= textureTransform(transform);
    const tinygltf::Texture& entry = gltfEntry(file.model().textures, "textures", texture);
    const GltfValue webp = gltfMember(gltfExtension(entry.extensions, "EXT_texture_webp"), "source");
    const int image = entry.source >= 0 ? entry.source : indexOr(webp, -1);
    const std::optional<Index> number = image >= 0 ? file.texture(image) : std::nullopt;
    paint.texture = number.value_or(noIndex);
    if (!number && paint.factor == Vec3(1))
        paint.factor.reset();
    return paint;
}

Rgba displayColor(const Vec3& linear) {
    Vec3 encoded = usableOrZero(linear);
    for (int channel = 0; channel < 3; ++channel) {
        double& value = encoded[channel];
        value = value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    }
    return Rgba::of(encoded);
}

} // namespace pipelens
