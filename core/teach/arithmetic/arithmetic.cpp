#include "core/teach/arithmetic/arithmetic.h"

#include "core/math/transforms.h"
#include "core/teach/arithmetic/stage_sentence.h"

namespace pipelens {
namespace {

Entry entryOf(double value, bool hidden) {
    return hidden ? Entry{0, "?"} : Entry{value, boardNumber(value)};
}

NamedVector namedVector(Stage stage, const std::optional<Vec4>& coordinates, bool hidden) {
    NamedVector vector{stageTitle(stage)};
    for (int index = 0; index < 4; ++index)
        vector.entries[index] =
            coordinates || hidden ? entryOf(coordinates.value_or(Vec4(0))[index], hidden) : Entry{0, "–"};
    return vector;
}

Text matrixName(const Scene& scene, std::size_t object, Stage stage, bool hidden) {
    switch (stage) {
    case Stage::World:
        return Text::verbatim(
            "M = " +
            (hidden ? "?" : productText(factorsOf(scene.transformsOf(object)), scene.show.rowVectors)));
    case Stage::View: return Text::verbatim("V");
    case Stage::Clip: return Text::verbatim("P");
    case Stage::Screen: return Text::tr("Viewport");
    default: return Text::tr("Grid");
    }
}

Mat4 gridFromScreen(const Scene& scene) {
    return scaling(Vec3(Vec2(pixelGrid(scene)) / Vec2(scene.viewport), 1));
}

Text remarkOn(const Scene& scene, Stage stage, const std::optional<Vec4>& result) {
    if (!result || (stage == Stage::Clip && result->w <= 0))
        return Text::tr("w ≤ 0: it is not in front of the eye, so it is clipped and never divided.");
    if (stage != Stage::Pixels)
        return {};
    const Vec2 cell = glm::floor(Vec2(*result));
    const Size grid = pixelGrid(scene);
    if (cell.x < 0 || cell.y < 0 || cell.x >= grid.x || cell.y >= grid.y)
        return Text::tr("It falls outside the picture.");
    return Text::tr("It falls in column %1, row %2.").arg(int(cell.x)).arg(int(cell.y));
}

void addToNote(Text& note, const Text& more) {
    if (!more.empty())
        note = Text::tr("%1 %2").arg(note).arg(more);
}

void markEntries(std::array<Entry, 4>& now, const std::array<Entry, 4>& before) {
    for (int index = 0; index < 4; ++index)
        now[index].changed = now[index].text != "–" && std::abs(now[index].value - before[index].value) >
                                                           1e-12 * (1 + std::abs(now[index].value));
}

std::string asOperand(const std::string& text) {
    return text.starts_with("−") || text.find_first_of(" /") != std::string::npos ? "(" + text + ")" : text;
}

} // namespace

std::string boardNumber(double value) {
    if (!std::isfinite(value))
        return "–";
    const double size = std::abs(value);
    if (std::abs(value - std::round(value)) < 1e-12 * (1 + size))
        return fixedNumber(value, 0);
    if (size >= 0.001)
        return fixedNumber(value, size < 9.9995 ? 3 : size < 99.995 ? 2 : 1);
    const int exponent = int(std::floor(std::log10(size)));
    return fixedNumber(value / std::pow(10, exponent), 1) + "e−" + std::to_string(-exponent);
}

NamedMatrix numberMatrix(const Text& name, const Mat4& matrix) {
    NamedMatrix named{name};
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column)
            named.rows[row][column] = entryOf(matrix[column][row], false);
    }
    return named;
}

std::optional<Mat4> stageMatrix(const Scene& scene, const Chain& chain, std::size_t object, Stage stage) {
    switch (stage) {
    case Stage::World: return chain.models[object];
    case Stage::View: return chain.view;
    case Stage::Clip: return chain.projection;
    case Stage::Screen: return chain.viewport;
    case Stage::Pixels: return gridFromScreen(scene);
    default: return std::nullopt;
    }
}

std::array<std::optional<Vec4>, stageCount> stageCoordinates(const Scene& scene, const Chain& chain,
                                                             std::size_t object, Index vertex) {
    const VertexTrace trace =
        traceVertex(chain, object, scene.objects[object].mesh->data().positions[vertex]);
    if (!trace.ndc || !trace.screen)
        return {trace.model, trace.world, trace.view, trace.clip};
    return {trace.model,
            trace.world,
            trace.view,
            trace.clip,
            point(*trace.ndc),
            point(*trace.screen),
            gridFromScreen(scene) * point(*trace.screen)};
}

Arithmetic arithmeticOf(const Scene& scene, const Chain& chain, const ViewState& view) {
    const Stage stage = view.stage();
    const std::size_t object = view.selection.object;
    const Index vertex = view.selection.vertex.value_or(0);
    const bool orderHidden = view.hidden == Hidden::Order;
    Arithmetic sum{stageSentence(scene, stage)};
    sum.rowVectors = scene.show.rowVectors;

    Text legend;
    if (const auto matrix = stageMatrix(scene, chain, object, stage)) {
        const bool hidden = orderHidden && stage == Stage::World;
        const bool symbolic = scene.show.formulas && !hidden;
        const Formulas formulas = symbolic ? formulasOf(scene, object, stage) : Formulas();
        NamedMatrix named =
            numberMatrix(matrixName(scene, object, stage, hidden), hidden ? Mat4(0) : *matrix);
        for (int entry = 0; entry < 16 && (symbolic || hidden); ++entry)
            named.rows[entry / 4][entry % 4].text = hidden ? "?" : formulas.rows[entry / 4][entry % 4];
        sum.matrix = std::move(named);
        legend = formulas.legend;
    }
    if (vertex >= scene.objects[object].mesh->vertexCount())
        return sum;

    const auto coordinates = stageCoordinates(scene, chain, object, vertex);
    const auto& result = coordinates[std::size_t(stage)];
    const bool resultHidden = view.hidesVertexAt(stage);
    sum.result = namedVector(stage, result, resultHidden);
    if (stage != Stage::Model) {
        const int before = int(stage) - 1;
        // Up to the stage that is asked for, what goes in is given.
        const bool given = view.hidden == Hidden::Vertex && stage <= view.askedAt;
        sum.input =
            namedVector(Stage(before), coordinates[before], !given && view.hidesVertexAt(Stage(before)));
    }

    sum.note = !view.selection.vertex ? Text::tr("Following vertex 0 until you pick one.")
               : scene.objects.size() > 1
                   ? Text::tr("Vertex %1 of “%2”.").arg(vertex).arg(scene.objects[object].name)
                   : Text::tr("Vertex %1.").arg(vertex);
    addToNote(sum.note, resultHidden ? Text() : remarkOn(scene, stage, result));
    addToNote(sum.note, legend);
    return sum;
}

void markChanges(Arithmetic& now, const Arithmetic& before) {
    if (now.input && before.input)
        markEntries(now.input->entries, before.input->entries);
    if (now.result && before.result)
        markEntries(now.result->entries, before.result->entries);
    for (int row = 0; row < 4; ++row) {
        if (now.matrix && before.matrix)
            markEntries(now.matrix->rows[row], before.matrix->rows[row]);
    }
}

std::string writtenSum(const Arithmetic& arithmetic, int coordinate) {
    if (!arithmetic.input || !arithmetic.result)
        return {};
    const auto& input = arithmetic.input->entries;
    std::string terms;
    if (arithmetic.matrix) {
        for (int k = 0; k < 4; ++k) {
            const std::string weight = asOperand(arithmetic.matrix->rows[coordinate][k].text);
            const std::string value = asOperand(input[k].text);
            terms += k == 0 ? "" : " +\u00a0";
            terms += arithmetic.rowVectors ? value : weight;
            terms += "×";
            terms += arithmetic.rowVectors ? weight : value;
        }
    } else {
        terms = input[coordinate].text + " ÷ " + asOperand(input[3].text);
    }
    return "xyzw"[coordinate] + (" = " + terms) + " =\u00a0" + arithmetic.result->entries[coordinate].text;
}

} // namespace pipelens
