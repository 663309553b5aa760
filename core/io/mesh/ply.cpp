// Stanford PLY. The body is a run of numbers, as text or binary, to which the header gives their meaning.
#include "core/io/mesh/formats.h"
#include "core/io/mesh/ply_header.h"
#include "core/io/mesh/tokens.h"

namespace pipelens {
namespace {

class PlyText {
public:
    PlyText(const QByteArray& text, const PlyHeader& header) : tokens_(text, header.bodyAt, text.size()) {}

    double next(NumberType type) {
        tokens_.onward();
        return type == NumberType::Int32 || type == NumberType::UInt32 ? double(tokens_.integer())
                                                                       : tokens_.number();
    }
    bool more() { return tokens_.more(); }
    [[nodiscard]] std::size_t bytesLeft() const { return tokens_.bytesLeft(); }
    [[nodiscard]] Text place() const { return tokens_.place(); }

private:
    Tokens tokens_;
};

class PlyBinary {
public:
    PlyBinary(const QByteArray& bytes, const PlyHeader& header)
        : bytes_(viewOf(bytes)), at_(header.bodyAt),
          bigEndian_(header.format == PlyHeader::Format::BigEndian) {}

    double next(NumberType type) {
        const std::size_t size = bytesOf(type);
        if (size > bytesLeft())
            endEarly();
        at_ += size;
        return storedNumber(&bytes_[at_ - size], type, bigEndian_);
    }
    /// Some writers add a line end.
    [[nodiscard]] bool more() const { return bytesLeft() > 2; }
    [[nodiscard]] std::size_t bytesLeft() const { return bytes_.size() - at_; }
    [[nodiscard]] Text place() const { return placeAtByte(at_); }

private:
    [[noreturn]] void endEarly() const { refuse(causes::endsEarly(), place()); }

    std::string_view bytes_;
    std::size_t at_;
    bool bigEndian_;
};

template <class Numbers>
class PlyBody {
public:
    PlyBody(const QByteArray& bytes, const PlyHeader& header, MeshReading& reading)
        : numbers_(bytes, header), header_(header), reading_(reading), fileBytes_(bytes.size()) {}

    MeshData read() {
        for (const PlyElement& element : header_.elements) {
            if (element.count == 0 || element.properties.empty())
                continue;
            values_ = {};
            cornerUvs_.clear();
            switch (element.kind) {
            case PlyElement::Kind::Vertex: readVertices(element); break;
            case PlyElement::Kind::Face: readFaces(element); break;
            case PlyElement::Kind::Strips: forEachRecord(element, [this] { addStrips(); }); break;
            case PlyElement::Kind::Edge: reading_.warnOfSkippedLines(); [[fallthrough]];
            case PlyElement::Kind::Other: forEachRecord(element, [] {}); break;
            }
        }
        if (numbers_.more())
            reading_.warn(causes::dataLeftOver(), numbers_.place());
        mesh_.faceColors = faceColors_.finish(mesh_.faceCount());
        if (!mesh_.cornerUvs.empty())
            mesh_.cornerUvs.resize(mesh_.corners.size());
        adoptNormals(mesh_, std::move(normals_));
        applyTextures();
        return std::move(mesh_);
    }

private:
    template <class Use>
    void forEachRecord(const PlyElement& element, Use use) {
        for (std::size_t record = 0; record < element.count; ++record) {
            reading_.reportStep(record, fileBytes_ - numbers_.bytesLeft(), fileBytes_);
            for (const PlyProperty& property : element.properties) {
                if (property.lengthType)
                    readList(property, numbers_.next(*property.lengthType));
                else
                    values_[std::size_t(property.role)] = numbers_.next(property.type);
            }
            use();
        }
    }

    void readList(const PlyProperty& property, double length) {
        if (!(length >= 0 && length <= double(numbers_.bytesLeft()) && length == double(Index(length))))
            fail(numbers_.more() ? causes::impossibleLength(length) : causes::endsEarly());
        std::vector<double>& list = property.role == PlyRole::Corners     ? corners_
                                    : property.role == PlyRole::CornerUvs ? cornerUvs_
                                                                          : otherList_;
        // Strips are the longest lists: at worst four entries a triangle.
        if (length > 0xFFFF)
            checkMeshSize(0, std::uint64_t(length) / 4, numbers_.place());
        list.resize(std::size_t(length));
        for (double& entry : list)
            entry = numbers_.next(property.type);
    }

    [[nodiscard]] Vec3 triple(PlyRole first) const {
        const auto at = std::size_t(first);
        return {values_[at], values_[at + 1], values_[at + 2]};
    }

    /// What a colour is multiplied by to reach 0…1, or 0 where the element has no colour.
    static double colorScale(const PlyElement& element) {
        const PlyProperty* red = element.find(PlyRole::Red);
        if (red == nullptr)
            return 0;
        return red->type >= NumberType::Float ? 1 : 1 / (red->type == NumberType::UInt16 ? 65535.0 : 255.0);
    }

    void readVertices(const PlyElement& element) {
        const bool isCloud = std::ranges::none_of(header_.elements, [](const PlyElement& other) {
            return other.count > 0 && other.find(PlyRole::Corners) != nullptr;
        });
        const bool hasNormals = element.find(PlyRole::NormalX) != nullptr;
        const bool hasUvs = element.find(PlyRole::U) != nullptr && element.find(PlyRole::V) != nullptr;
        const double scale = colorScale(element);
        ColorList colors;
        bool droppedAny = false;
        reserveLarge(mesh_.positions, element.count);
        reserveLarge(normals_, hasNormals ? element.count : 0);
        forEachRecord(element, [&] {
            if (!isUsable(triple(PlyRole::X))) {
                // A depth camera writes NaN for each pixel that saw nothing.
                if (!isCloud)
                    fail(causes::unusablePosition());
                if (!std::exchange(droppedAny, true))
                    reading_.warn(Text::tr("points without finite coordinates are left out"),
                                  numbers_.place());
                return;
            }
            if (scale > 0)
                colors.set(mesh_.positions.size(), triple(PlyRole::Red) * scale);
            if (hasNormals)
                normals_.emplace_back(usableOrZero(triple(PlyRole::NormalX)));
            if (hasUvs)
                mesh_.vertexUvs.emplace_back(usableOrZero({Vec2(triple(PlyRole::U)), 0}));
            mesh_.positions.push_back(triple(PlyRole::X));
        });
        mesh_.vertexColors = colors.finish(mesh_.positions.size());
    }

    [[nodiscard]] Index vertexNumber(double written) const {
        if (!(written >= 0 && written < double(header_.vertices) && written == double(Index(written))))
            fail(causes::noSuchVertex(written, header_.vertices));
        return Index(written);
    }

    void readFaces(const PlyElement& element) {
        const double scale = colorScale(element);
        const bool choosesTexture = element.find(PlyRole::Texture) != nullptr;
        reserveLarge(mesh_.faceStarts, mesh_.faceStarts.size() + element.count);
        reserveLarge(mesh_.corners, mesh_.corners.size() + 3 * element.count);
        std::vector<Index> face;
        forEachRecord(element, [&] {
            face.resize(corners_.size());
            std::ranges::transform(corners_, face.begin(),
                                   [this](double written) { return vertexNumber(written); });
            if (!reading_.addFace(mesh_, face))
                return;
            if (scale > 0)
                faceColors_.set(mesh_.faceCount() - 1, triple(PlyRole::Red) * scale);
            if (cornerUvs_.size() == 2 * face.size()) {
                mesh_.cornerUvs.resize(mesh_.corners.size() - face.size());
                for (std::size_t at = 0; at < cornerUvs_.size(); at += 2)
                    mesh_.cornerUvs.emplace_back(usableOrZero({cornerUvs_[at], cornerUvs_[at + 1], 0}));
            }
            if (choosesTexture) {
                const double number = values_[std::size_t(PlyRole::Texture)];
                mesh_.faceTextures.resize(mesh_.faceCount());
                mesh_.faceTextures.back() = number >= 0 && number < noIndex ? Index(number) : noIndex;
            }
        });
    }

    /// −1 begins a new strip.
    void addStrips() {
        std::vector<Index> strip;
        corners_.push_back(-1);
        for (const double written : corners_) {
            if (written != -1 && written != noIndex) {
                strip.push_back(vertexNumber(written));
                continue;
            }
            forEachStripTriangle(strip,
                                 [this](std::span<const Index> face) { reading_.addFace(mesh_, face); });
            strip.clear();
        }
    }

    /// MeshLab names textures in comments. Until now `faceTextures` counts those comments.
    void applyTextures() {
        if (mesh_.cornerUvs.empty() && mesh_.vertexUvs.empty()) {
            mesh_.faceTextures.clear();
            return;
        }
        std::vector<Index> textures;
        for (const QString& name : header_.textureFiles)
            textures.push_back(reading_.textureFromFile(name, reading_.folder()).value_or(noIndex));
        mesh_.faceTextures.resize(textures.empty() ? 0 : mesh_.faceCount());
        for (Index& texture : mesh_.faceTextures)
            texture = texture < textures.size() ? textures[texture] : noIndex;
    }

    [[noreturn]] void fail(const Text& cause) const { refuse(cause, numbers_.place()); }

    Numbers numbers_;
    const PlyHeader& header_;
    MeshReading& reading_;
    std::size_t fileBytes_;

    // The current record.
    std::array<double, std::size_t(PlyRole::Other) + 1> values_{};
    std::vector<double> corners_;
    std::vector<double> cornerUvs_;
    std::vector<double> otherList_;

    MeshData mesh_;
    std::vector<Vec3f> normals_;
    ColorList faceColors_;
};

} // namespace

MeshData readPly(QByteArray bytes, MeshReading& reading) {
    QByteArray contents = asUtf8(std::move(bytes));
    const PlyHeader header = readPlyHeader(contents);
    if (header.format != PlyHeader::Format::Text)
        return PlyBody<PlyBinary>(contents, header, reading).read();
    tidyText(contents);
    return PlyBody<PlyText>(contents, header, reading).read();
}

} // namespace pipelens
