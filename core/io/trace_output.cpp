#include "core/io/trace_output.h"

#include "core/base/parallel.h"
#include "core/io/json/json_text.h"
#include "core/pipeline/facing.h"

namespace pipelens {
namespace {

/// Text that grows by millions of short pieces, each of which would cost std::string a library call.
class TraceText {
public:
    TraceText& operator+=(std::string_view piece) {
        std::ranges::copy(piece, roomFor(piece.size()));
        size_ += piece.size();
        return *this;
    }
    void addNumber(double number) {
        const char* end = spellNumber(roomFor(longestNumber), number);
        size_ = end - bytes_.data();
    }
    void clear() { size_ = 0; }
    [[nodiscard]] std::string_view view() const { return {bytes_.data(), size_}; }

private:
    char* roomFor(std::size_t length) {
        if (size_ + length > bytes_.size())
            bytes_.resize(2 * (size_ + length));
        return bytes_.data() + size_;
    }

    std::string bytes_;
    std::size_t size_ = 0;
};

template <class Numbers>
void appendNumbers(TraceText& text, const Numbers& numbers, int count, std::string_view separator,
                   std::string_view none) {
    for (int index = 0; index < count; ++index) {
        if (index > 0)
            text += separator;
        if (std::isfinite(double(numbers[index])))
            text.addNumber(numbers[index]);
        else
            text += none;
    }
}

template <class Numbers>
void appendList(TraceText& text, std::string_view before, const Numbers& numbers, int count) {
    (text += before) += "[";
    appendNumbers(text, numbers, count, ", ", "null");
    text += "]";
}

void appendMatrix(TraceText& text, std::string_view before, const Mat4& matrix) {
    text += before;
    for (int row = 0; row < 4; ++row)
        appendList(text, row == 0 ? "[" : ", ", rowOf(matrix, row), 4);
    text += "]";
}

void appendJsonVertex(TraceText& text, const VertexTrace& vertex) {
    appendList(text, R"({"model": )", vertex.model, 3);
    appendList(text, R"(, "world": )", vertex.world, 3);
    appendList(text, R"(, "view": )", vertex.view, 3);
    appendList(text, R"(, "clip": )", vertex.clip, 4);
    if (vertex.ndc && vertex.screen) {
        appendList(text, R"(, "ndc": )", *vertex.ndc, 3);
        appendList(text, R"(, "screen": )", *vertex.screen, 3);
    } else {
        text += R"(, "ndc": null, "screen": null)";
    }
    text += "}";
}

void appendJsonFace(TraceText& text, std::span<const Index> vertices, const Verdict& verdict) {
    appendList(text, R"({"vertices": )", vertices, int(vertices.size()));
    text += R"(, "nz": )";
    appendNumbers(text, Vec2(verdict.nz.value_or(NAN), verdict.zz), 2, R"(, "zz": )", "null");
    text += R"(, "facing": ")";
    text += facingKey(verdict.facing);
    text += "\"}";
}

void appendCsvVertex(TraceText& text, const VertexTrace& vertex) {
    const auto cells = [&](const auto& numbers, int count) {
        text += ",";
        appendNumbers(text, numbers, count, ",", "");
    };
    cells(vertex.model, 3);
    cells(vertex.world, 3);
    cells(vertex.view, 3);
    cells(vertex.clip, 4);
    cells(vertex.ndc.value_or(Vec3(NAN)), 3);
    cells(vertex.screen.value_or(Vec3(NAN)), 3);
}

void appendCsvFace(TraceText& text, std::span<const Index> vertices, const Verdict& verdict) {
    text += ",";
    appendNumbers(text, vertices, int(vertices.size()), " ", "");
    text += ",";
    appendNumbers(text, Vec2(verdict.nz.value_or(NAN), verdict.zz), 2, ",", "");
    (text += ",") += facingKey(verdict.facing);
}

class TraceWriter {
public:
    TraceWriter(QIODevice& out, const Scene& scene, const Progress& progress)
        : out_(out), scene_(scene), chain_(makeChain(scene)), progress_(progress) {}

    bool write(TraceFormat format) {
        if (format == TraceFormat::Json)
            put("{\"objects\": [");
        else if (format == TraceFormat::FaceCsv)
            put("object,face,vertices,nz,zz,facing\n");
        else
            put("object,vertex,model_x,model_y,model_z,world_x,world_y,world_z,view_x,view_y,view_z,"
                "clip_x,clip_y,clip_z,clip_w,ndc_x,ndc_y,ndc_z,screen_x,screen_y,screen_z\n");
        for (object_ = 0; object_ < scene_.objects.size(); ++object_) {
            if (format == TraceFormat::Json)
                putJsonObject();
            else
                putCsvObject(format == TraceFormat::FaceCsv);
        }
        put(format == TraceFormat::Json ? "\n]}\n" : "");
        return going_;
    }

private:
    [[nodiscard]] const MeshData& mesh() const { return scene_.objects[object_].mesh->data(); }
    [[nodiscard]] VertexTrace vertexAt(std::size_t row) const {
        return traceVertex(chain_, object_, mesh().positions[row]);
    }

    void put(std::string_view text) {
        going_ = going_ && out_.write(text.data(), qint64(text.size())) == qint64(text.size());
    }

    /// Finding the digits is most of the work, so slices of rows are spelt on all cores.
    void putRows(std::size_t count, const std::function<void(TraceText&, std::size_t)>& appendRow) {
        constexpr std::size_t slice = 1024;
        std::vector<TraceText> texts(4 * threadCount());
        for (std::size_t first = 0; first < count && going_; first += slice * texts.size()) {
            parallelFor(std::min(count - first, slice * texts.size()), slice,
                        [&](std::size_t begin, std::size_t end) {
                            TraceText text = std::move(texts[begin / slice]);
                            for (std::size_t row = first + begin; row < first + end; ++row)
                                appendRow(text, row);
                            texts[begin / slice] = std::move(text);
                        });
            for (TraceText& text : texts) {
                put(text.view());
                text.clear();
            }
            const double done =
                (double(object_) + double(first) / double(count)) / double(scene_.objects.size());
            going_ = going_ && (!progress_ || progress_(done));
        }
    }

    void putJsonObject() {
        TraceText head;
        head += object_ == 0 ? "\n {\"name\": " : ",\n {\"name\": ";
        head += jsonString(QString::fromStdString(scene_.objects[object_].name)).toStdString();
        appendMatrix(head, ",\n  \"matrices\": {\n   \"model\": ", chain_.models[object_]);
        appendMatrix(head, ",\n   \"view\": ", chain_.view);
        appendMatrix(head, ",\n   \"projection\": ", chain_.projection);
        head += "},\n  \"vertices\": [";
        put(head.view());
        putRows(mesh().positions.size(), [&](TraceText& text, std::size_t row) {
            appendJsonVertex(text += row == 0 ? "\n   " : ",\n   ", vertexAt(row));
        });
        put("],\n  \"faces\": [");
        const FaceJudge judge(scene_, chain_, object_);
        putRows(mesh().faceCount(), [&](TraceText& text, std::size_t row) {
            appendJsonFace(text += row == 0 ? "\n   " : ",\n   ", mesh().face(row), judge(row));
        });
        put("]}");
    }

    void putCsvObject(bool faces) {
        const std::string name = csvText(scene_.objects[object_].name) + ',';
        const FaceJudge judge(scene_, chain_, object_);
        putRows(faces ? mesh().faceCount() : mesh().positions.size(), [&](TraceText& text, std::size_t row) {
            (text += name).addNumber(double(row));
            if (faces)
                appendCsvFace(text, mesh().face(row), judge(row));
            else
                appendCsvVertex(text, vertexAt(row));
            text += "\n";
        });
    }

    QIODevice& out_;
    const Scene& scene_;
    Chain chain_;
    const Progress& progress_;
    std::size_t object_ = 0;
    bool going_ = true;
};

} // namespace

bool writeTrace(QIODevice& out, const Scene& scene, TraceFormat format, const Progress& progress) {
    return TraceWriter(out, scene, progress).write(format);
}

std::string csvText(const std::string& text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? '\'' + text : text;
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos)
        return cell;
    return '"' + QByteArray::fromStdString(cell).replace('"', "\"\"").toStdString() + '"';
}

} // namespace pipelens
