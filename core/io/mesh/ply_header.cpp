#include "core/io/mesh/ply_header.h"

#include "core/io/mesh/tokens.h"

namespace pipelens {
namespace {

template <class Meaning>
std::optional<Meaning> meaningOf(std::string_view word,
                                 std::initializer_list<std::pair<std::string_view, Meaning>> meanings) {
    for (const auto& [keyword, meaning] : meanings) {
        if (isKeyword(word, keyword))
            return meaning;
    }
    return std::nullopt;
}

NumberType readPlyType(Tokens& tokens) {
    using enum NumberType;
    const std::string_view word = tokens.word();
    const auto type = meaningOf<NumberType>(word, {{"char", Int8},
                                                   {"int8", Int8},
                                                   {"uchar", UInt8},
                                                   {"uint8", UInt8},
                                                   {"short", Int16},
                                                   {"int16", Int16},
                                                   {"ushort", UInt16},
                                                   {"uint16", UInt16},
                                                   {"int", Int32},
                                                   {"int32", Int32},
                                                   {"uint", UInt32},
                                                   {"uint32", UInt32},
                                                   {"int64", Int64},
                                                   {"uint64", UInt64},
                                                   {"float", Float},
                                                   {"float32", Float},
                                                   {"double", Double},
                                                   {"float64", Double}});
    if (!type)
        tokens.fail(causes::unexpected(word));
    return *type;
}

PlyProperty readPlyProperty(Tokens& tokens) {
    using enum PlyRole;
    PlyProperty property;
    if (isKeyword(Tokens(tokens).word(), "list")) {
        tokens.word();
        property.lengthType = readPlyType(tokens);
    }
    property.type = readPlyType(tokens);
    const std::string_view name = tokens.word();
    const auto role =
        property.lengthType
            ? meaningOf<PlyRole>(
                  name, {{"vertex_indices", Corners}, {"vertex_index", Corners}, {"texcoord", CornerUvs}})
            : meaningOf<PlyRole>(name, {{"x", X},
                                        {"y", Y},
                                        {"z", Z},
                                        {"nx", NormalX},
                                        {"ny", NormalY},
                                        {"nz", NormalZ},
                                        {"normal_x", NormalX},
                                        {"normal_y", NormalY},
                                        {"normal_z", NormalZ},
                                        {"red", Red},
                                        {"green", Green},
                                        {"blue", Blue},
                                        {"r", Red},
                                        {"g", Green},
                                        {"b", Blue},
                                        {"diffuse_red", Red},
                                        {"diffuse_green", Green},
                                        {"diffuse_blue", Blue},
                                        {"u", U},
                                        {"v", V},
                                        {"s", U},
                                        {"t", V},
                                        {"texture_u", U},
                                        {"texture_v", V},
                                        {"texture_s", U},
                                        {"texture_t", V},
                                        {"texnumber", Texture}});
    property.role = role.value_or(Other);
    return property;
}

PlyHeader::Format readPlyFormat(Tokens& tokens) {
    using enum PlyHeader::Format;
    const std::string_view word = tokens.word();
    const auto format = meaningOf<PlyHeader::Format>(
        word, {{"ascii", Text}, {"binary_little_endian", LittleEndian}, {"binary_big_endian", BigEndian}});
    if (!format)
        tokens.fail(causes::unexpected(word));
    return *format;
}

PlyElement readPlyElement(Tokens& tokens) {
    using Kind = PlyElement::Kind;
    const auto kind = meaningOf<Kind>(
        tokens.word(),
        {{"vertex", Kind::Vertex}, {"face", Kind::Face}, {"tristrips", Kind::Strips}, {"edge", Kind::Edge}});
    return {.kind = kind.value_or(Kind::Other), .count = tokens.count(0), .place = tokens.place()};
}

/// Binary data may begin with a byte that looks like a line end, so exactly one line end is passed.
std::size_t plyBodyOffset(std::string_view bytes, Tokens& afterEndHeader) {
    const std::size_t lineEnd = bytes.find_first_of("\r\n", afterEndHeader.offset());
    if (lineEnd == std::string_view::npos)
        return bytes.size();
    const bool loneReturns = bytes.substr(0, lineEnd).find('\n') == std::string_view::npos;
    return lineEnd + (bytes.substr(lineEnd, 2) == "\r\n" && !loneReturns ? 2 : 1);
}

void checkPlyElements(PlyHeader& header, std::size_t fileBytes) {
    using Kind = PlyElement::Kind;
    const bool isText = header.format == PlyHeader::Format::Text;
    // A text file's last number needs no blank after it.
    std::size_t room = fileBytes - header.bodyAt + (isText ? 1 : 0);
    for (const PlyElement& element : header.elements) {
        std::size_t fewestBytes = 0;
        for (const PlyProperty& property : element.properties)
            fewestBytes += isText ? 2 : bytesOf(property.lengthType.value_or(property.type));
        if (fewestBytes > 0 && element.count > room / fewestBytes)
            refuse(causes::countPastFileSize(std::int64_t(element.count)), element.place);
        room -= element.count * fewestBytes;

        const auto require = [&](PlyRole role, const char* name) {
            if (element.count > 0 && element.find(role) == nullptr)
                refuse(Text::tr("the property “%1” is missing").arg(std::string(name)), element.place);
        };
        if (element.kind == Kind::Vertex) {
            if (header.vertices > 0)
                refuse(causes::unexpected("element vertex"), element.place);
            require(PlyRole::X, "x");
            require(PlyRole::Y, "y");
            header.vertices = element.count;
            checkMeshSize(element.count, 0, element.place);
        } else if (element.kind == Kind::Face || element.kind == Kind::Strips) {
            require(PlyRole::Corners, "vertex_indices");
            checkMeshSize(0, element.count, element.place);
        }
    }
}

} // namespace

const PlyProperty* PlyElement::find(PlyRole role) const {
    const auto found = std::ranges::find(properties, role, &PlyProperty::role);
    return found == properties.end() ? nullptr : &*found;
}

PlyHeader readPlyHeader(const QByteArray& bytes) {
    // Tidying would spoil binary data, so it is done on a copy of the file's start.
    constexpr qsizetype longestHeader = 1 << 20;
    QByteArray text = bytes.left(longestHeader);
    tidyText(text);
    Tokens tokens(text);
    if (!isKeyword(tokens.onward().word(), "ply"))
        tokens.fail(Text::tr("a PLY file begins with the word “ply”"));

    constexpr std::size_t mostElements = 1000;
    PlyHeader header;
    for (std::string_view keyword = tokens.onward().word(); !isKeyword(keyword, "end_header");
         keyword = tokens.onward().word()) {
        if (isKeyword(keyword, "format")) {
            header.format = readPlyFormat(tokens);
        } else if (isKeyword(keyword, "element") && header.elements.size() < mostElements) {
            header.elements.push_back(readPlyElement(tokens));
        } else if (isKeyword(keyword, "property") && !header.elements.empty()) {
            header.elements.back().properties.push_back(readPlyProperty(tokens));
        } else if (isKeyword(keyword, "comment") || isKeyword(keyword, "obj_info")) {
            if (isKeyword(tokens.word(), "texturefile") &&
                header.textureFiles.size() < qsizetype(mostElements))
                header.textureFiles << QString::fromUtf8(tokens.restOfLine());
        } else if (!isKeyword(keyword, "created")) { // Blender 2.4 left out the word "comment"
            tokens.fail(tokens.bytesLeft() == 0 ? causes::endsEarly() : causes::unexpected(keyword));
        }
        tokens.skipLine();
    }
    header.bodyAt = plyBodyOffset(viewOf(bytes), tokens);
    checkPlyElements(header, bytes.size());
    return header;
}

} // namespace pipelens
