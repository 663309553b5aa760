#include "core/teach/figures.h"

#include "core/mesh/edges.h"

#include "core/pipeline/facing.h"
#include "core/scene/parameters.h"
#include "core/teach/depth_precision.h"
#include "core/teach/stage_values.h"

#include <charconv>

namespace pipelens {
namespace {

/// A dotted name, read from the left.
class DottedName {
public:
    explicit DottedName(std::string_view name) : rest_(name) {}

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool done() const { return rest_.empty(); }
    std::string_view word() {
        const std::string_view first = rest_.substr(0, rest_.find('.'));
        rest_.remove_prefix(std::min(rest_.size(), first.size() + 1));
        return first;
    }
    /// Reads on only if the next word is a number.
    std::optional<std::size_t> number() {
        DottedName ahead = *this;
        const std::string_view next = ahead.word();
        std::size_t value = 0;
        const auto read = std::from_chars(next.data(), next.data() + next.size(), value);
        if (read.ec != std::errc() || read.ptr != next.data() + next.size())
            return std::nullopt;
        *this = ahead;
        return value;
    }

private:
    std::string_view rest_;
};

class FigureSource {
public:
    FigureSource(const Scene& scene, const ViewState& view, std::optional<int> decimals)
        : scene_(scene), view_(view), decimals_(decimals), chain_(makeChain(scene)),
          object_(view.selection.object) {}

    std::optional<Text> find(DottedName name) {
        DottedName ahead = name;
        if (ahead.word() == "objects" && !ahead.done()) {
            object_ = ahead.number().value_or(scene_.objects.size());
            name = ahead;
        }
        if (object_ >= scene_.objects.size())
            return std::nullopt;
        if (auto value = setting(name.rest()))
            return value;
        if (auto value = count(name.rest()))
            return value;
        const std::string_view subject = name.word();
        if (subject == "vertex")
            return vertex(name);
        if (subject == "face")
            return face(name);
        if (subject == "edge")
            return edge(name);
        if (subject == "M") {
            const auto words = entry(chain_.models[object_], name);
            return words && view_.hidden == Hidden::Order ? withheld() : words;
        }
        if (subject == "V" || subject == "P")
            return entry(subject == "V" ? chain_.view : chain_.projection, name);
        if (subject == "depthAt" || subject == "depthGap")
            return depth(subject == "depthGap", name);
        return std::nullopt;
    }

private:
    [[nodiscard]] const Mesh& mesh() const { return *scene_.objects[object_].mesh; }
    static Text whole(std::size_t value) { return Text::verbatim(std::to_string(value)); }
    static Text withheld() { return Text::verbatim("?"); }
    [[nodiscard]] Text real(double value) const {
        return Text::verbatim(decimals_ ? fixedNumber(value, *decimals_) : plainNumber(value));
    }

    [[nodiscard]] std::optional<Text> coordinates(const Vec4& value, int size, std::string_view axis) const {
        if (axis.empty())
            return Text::verbatim(plainTuple(value, size, decimals_));
        const std::size_t index = std::string_view("xyzw").find(axis);
        if (axis.size() != 1 || index >= std::size_t(size))
            return std::nullopt;
        return real(value[int(index)]);
    }

    [[nodiscard]] std::optional<Text> setting(std::string_view key) const {
        const Parameter* row = findParameter(key);
        std::string_view axis;
        if (row == nullptr && key.size() > 2 && key[key.size() - 2] == '.') {
            row = findParameter(key.substr(0, key.size() - 2));
            axis = key.substr(key.size() - 1);
        }
        if (row == nullptr)
            return std::nullopt;
        const Value value = row->get(scene_, object_);
        if (const Vec3* vector = std::get_if<Vec3>(&value))
            return coordinates(point(*vector), 3, axis);
        if (!axis.empty() || row->kind == Parameter::Kind::Switch)
            return std::nullopt;
        if (row->kind == Parameter::Kind::Choice)
            return row->choices[std::size_t(std::get<int>(value))].label;
        return real(row->kind == Parameter::Kind::Integer ? std::get<int>(value) : std::get<double>(value));
    }

    [[nodiscard]] std::optional<Text> count(std::string_view key) const {
        if (key == "aspect")
            return real(scene_.aspect());
        if (key == "edges")
            return whole(distinctEdgeCount(mesh().edges()));
        const std::map<std::string_view, std::size_t> sizes{
            {"objects", scene_.objects.size()},      {"vertices", mesh().vertexCount()},
            {"faces", mesh().faceCount()},           {"triangles", mesh().triangleCount()},
            {"indices", 3 * mesh().triangleCount()}, {"pixels.rows", pixelGrid(scene_).y}};
        if (const auto size = sizes.find(key); size != sizes.end())
            return whole(size->second);
        static const std::map<std::string_view, std::size_t FacingCounts::*> verdicts{
            {"front", &FacingCounts::front},     {"back", &FacingCounts::back},
            {"edgeOn", &FacingCounts::edgeOn},   {"degenerate", &FacingCounts::degenerate},
            {"nzFront", &FacingCounts::nzFront}, {"nzWrong", &FacingCounts::nzWrong},
            {"zzWrong", &FacingCounts::zzWrong}};
        const auto verdict = verdicts.find(key);
        if (verdict == verdicts.end())
            return std::nullopt;
        if (view_.hidden == Hidden::Facing)
            return withheld();
        return whole(FaceJudge(scene_, chain_, object_).counts().*verdict->second);
    }

    [[nodiscard]] std::optional<Text> vertex(DottedName name) const {
        const std::size_t number = name.number().value_or(view_.selection.vertex.value_or(0));
        if (number >= mesh().vertexCount())
            return std::nullopt;
        if (name.done())
            return whole(number);
        const auto stage = stageOfKey(name.word());
        if (!stage || stage == Stage::Pixels)
            return std::nullopt;
        const auto value = valueAt(traceVertex(chain_, object_, mesh().data().positions[number]), *stage);
        auto words = coordinates(value.value_or(Vec4(0)), coordinateCount(*stage), name.rest());
        if (words && view_.hidesVertexAt(*stage))
            return withheld();
        return words && !value ? Text::verbatim("—") : words;
    }

    [[nodiscard]] std::optional<Text> face(DottedName name) const {
        const std::size_t number = name.number().value_or(view_.selection.face.value_or(0));
        if (number >= mesh().faceCount())
            return std::nullopt;
        if (name.done())
            return whole(number);
        const std::string_view what = name.word();
        if (what == "normal")
            return coordinates(point(unitOrZero(newellNormal(mesh().data(), number))), 3, name.rest());
        if (what == "vertices" && name.done()) {
            std::string list;
            for (const Index corner : mesh().data().face(number))
                list += (list.empty() ? "" : ", ") + std::to_string(corner);
            return Text::verbatim(list);
        }
        if (!name.done() || (what != "nz" && what != "zz" && what != "facing"))
            return std::nullopt;
        if (view_.hidden == Hidden::Facing)
            return withheld();
        const Verdict verdict = FaceJudge(scene_, chain_, object_)(number);
        const double sign = scene_.show.zIntoScreen ? -1 : 1;
        if (what == "nz")
            return verdict.nz ? real(sign * *verdict.nz) : Text::verbatim("—");
        return what == "zz" ? real(sign * verdict.zz) : facingTitle(verdict.facing);
    }

    [[nodiscard]] std::optional<Text> edge(DottedName name) const {
        const std::vector<Vec3>& positions = mesh().data().positions;
        const std::size_t from = name.number().value_or(positions.size());
        const std::size_t to = name.number().value_or(positions.size());
        if (std::max(from, to) >= positions.size() || !name.done())
            return std::nullopt;
        return real(glm::distance(positions[from], positions[to]));
    }

    [[nodiscard]] std::optional<Text> entry(const Mat4& matrix, DottedName name) const {
        const std::size_t row = name.number().value_or(4);
        if (row > 3)
            return std::nullopt;
        const auto column = name.number();
        if (column > 3U || !name.done())
            return std::nullopt;
        const Vec4 entries = rowOf(matrix, int(row));
        return column ? real(entries[int(*column)]) : coordinates(entries, 4, {});
    }

    [[nodiscard]] std::optional<Text> depth(bool gap, DottedName name) const {
        const std::string_view digits = name.rest();
        double distance = 0;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), distance);
        if (read.ptr != digits.data() + digits.size() || !std::isfinite(distance) || distance <= 0 ||
            scene_.camera.projection == Projection::None)
            return std::nullopt;
        return real((gap ? smallestGap : storedDepth)(scene_.camera, scene_.draw.depthFormat, distance));
    }

    const Scene& scene_;
    const ViewState& view_;
    std::optional<int> decimals_;
    Chain chain_;
    std::size_t object_;
};

} // namespace

std::optional<Text> figure(std::string_view name, const Scene& scene, const ViewState& view,
                           std::optional<int> decimals) {
    return FigureSource(scene, view, decimals).find(DottedName(name));
}

std::string plainNumber(double value) {
    const double size = std::abs(value);
    const int decimals = size < 0.01 && size > 1e-12 ? 2 - int(std::floor(std::log10(size))) : 3;
    std::string digits = fixedNumber(value, decimals);
    if (digits.find('.') != std::string::npos && digits.find('e') == std::string::npos) {
        digits.erase(digits.find_last_not_of('0') + 1);
        if (digits.back() == '.')
            digits.pop_back();
    }
    return digits;
}

std::string plainTuple(const Vec4& coordinates, int count, std::optional<int> decimals) {
    std::string words = "(";
    for (int axis = 0; axis < count; ++axis) {
        words += decimals ? fixedNumber(coordinates[axis], *decimals) : plainNumber(coordinates[axis]);
        words += axis + 1 < count ? ", " : ")";
    }
    return words;
}

} // namespace pipelens
