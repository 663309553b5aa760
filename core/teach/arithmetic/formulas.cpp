#include "core/teach/arithmetic/formulas.h"

#include <algorithm>

namespace pipelens {
namespace {

using Symbols = decltype(Formulas::rows);

constexpr std::string_view minusSign = "−";

Symbols symbolicIdentity() {
    return {{{"1", "0", "0", "0"}, {"0", "1", "0", "0"}, {"0", "0", "1", "0"}, {"0", "0", "0", "1"}}};
}

bool isSum(const std::string& entry) {
    int depth = 0;
    for (std::size_t at = 0; at < entry.size(); ++at) {
        depth += int(entry[at] == '(') - int(entry[at] == ')');
        if (depth == 0 && (entry.compare(at, 2, " +") == 0 || entry.compare(at, 4, " −") == 0))
            return true;
    }
    return false;
}

std::string symbolicTimes(std::string left, std::string right) {
    if (left == "0" || right == "0")
        return "0";
    if (left == "1" || right == "1")
        return left == "1" ? right : left;
    bool negative = false;
    for (std::string* side : {&left, &right}) {
        if (isSum(*side)) {
            *side = "(" + *side + ")";
        } else if (side->starts_with(minusSign)) {
            side->erase(0, minusSign.size());
            negative = !negative;
        }
    }
    return (negative ? "−" : "") + left + " " + right;
}

std::string symbolicPlus(const std::string& left, const std::string& right) {
    if (left == "0" || right == "0")
        return left == "0" ? right : left;
    return right.starts_with(minusSign) ? left + " − " + right.substr(minusSign.size())
                                        : left + " + " + right;
}

Symbols symbolicProduct(const Symbols& left, const Symbols& right) {
    Symbols product;
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            std::string sum = "0";
            for (int k = 0; k < 4; ++k)
                sum = symbolicPlus(sum, symbolicTimes(left[row][k], right[k][column]));
            product[row][column] = sum;
        }
    }
    return product;
}

Symbols symbolicTurn(int axis, const std::string& angle) {
    const int u = (axis + 1) % 3, v = (axis + 2) % 3;
    Symbols turn = symbolicIdentity();
    turn[u][u] = turn[v][v] = "cos" + angle;
    turn[u][v] = "−sin" + angle;
    turn[v][u] = "sin" + angle;
    return turn;
}

Symbols symbolsOf(const Factor& factor) {
    using Kind = Transform::Kind;
    const Transform& transform = factor.transform;
    Symbols symbols = symbolicIdentity();
    if (const auto axis = coordinateAxisOf(transform))
        return symbolicTurn(*axis, std::array{"α", "β", "γ"}[*axis] + factor.subscript);
    for (int index = 0; index < 3; ++index) {
        const std::string component = char('x' + index) + factor.subscript;
        if (transform.kind == Kind::Translate) {
            symbols[index][3] = "t" + component;
        } else if (transform.kind == Kind::Scale) {
            symbols[index][index] = "s" + component;
        } else if (transform.kind == Kind::Euler) {
            const Symbols turn =
                symbolicTurn(transform.order.axes[index], eulerSymbols[index] + factor.subscript);
            symbols =
                transform.order.intrinsic ? symbolicProduct(symbols, turn) : symbolicProduct(turn, symbols);
        }
    }
    const int numbered = transform.kind == Kind::Matrix ? 4 : transform.kind == Kind::Rotate ? 3 : 0;
    const std::string letter = (numbered == 4 ? "a" : "r") + factor.subscript;
    for (int row = 0; row < numbered; ++row) {
        for (int column = 0; column < numbered; ++column)
            symbols[row][column] = letter + subscriptOf(10 * row + column + 11);
    }
    return symbols;
}

bool fitsOnABoard(const Symbols& symbols) {
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    std::ptrdiff_t width = 0;
    for (int column = 0; column < 4; ++column) {
        std::ptrdiff_t widest = 0;
        for (const auto& row : symbols)
            widest = std::max(widest, std::ranges::count_if(row[column], startsCharacter));
        width += widest;
    }
    return width <= 84;
}

Formulas modelFormulas(const std::vector<Factor>& factors) {
    Symbols product = symbolicIdentity();
    const auto typed = [](const Factor& factor) { return factor.transform.kind == Transform::Kind::Matrix; };
    for (const Factor& factor : factors) {
        product = symbolicProduct(symbolsOf(factor), product);
        if (fitsOnABoard(product))
            continue;
        if (std::ranges::any_of(factors, typed))
            return {symbolsOf({Transform::raw(Mat4(1))})};
        return {{{{"Xx", "Yx", "Zx", "Ox"},
                  {"Xy", "Yy", "Zy", "Oy"},
                  {"Xz", "Yz", "Zz", "Oz"},
                  {"0", "0", "0", "1"}}},
                Text::tr("X, Y, Z: where the model's axes end up. O: where its origin does.")};
    }
    return {product};
}

Formulas viewFormulas(const Camera& camera) {
    if (!camera.useView)
        return {symbolicIdentity()};
    return {{{{"rx", "ry", "rz", "−r·e"},
              {"ux", "uy", "uz", "−u·e"},
              {"bx", "by", "bz", "−b·e"},
              {"0", "0", "0", "1"}}},
            Text::tr("r, u, b: the camera's right, up and backward directions. e: the eye.")};
}

Formulas projectionFormulas(Projection projection, Api api) {
    const bool gl = api == Api::OpenGl;
    const std::string up = api == Api::Vulkan ? "−" : "";
    Formulas formulas{symbolicIdentity()};
    Symbols& p = formulas.rows;
    switch (projection) {
    case Projection::Perspective:
        p[0][0] = "c/a";
        p[1][1] = up + "c";
        p[2] = {"0", "0", gl ? "(f+n)/(n−f)" : "f/(n−f)", gl ? "2fn/(n−f)" : "fn/(n−f)"};
        p[3] = {"0", "0", "−1", "0"};
        formulas.legend = Text::tr("c = 1/tan(FOV/2), a: width over height, n: near, f: far.");
        break;
    case Projection::Orthographic:
        p[0][0] = "2/(ah)";
        p[1][1] = up + "2/h";
        p[2] = {"0", "0", gl ? "2/(n−f)" : "1/(n−f)", gl ? "(f+n)/(n−f)" : "n/(n−f)"};
        formulas.legend = Text::tr("h: the height seen, a: width over height, n: near, f: far.");
        break;
    case Projection::None:
        p[1][1] = up + "1";
        p[2] = {"0", "0", gl ? "1" : "1/2", gl ? "0" : "1/2"};
        break;
    }
    return formulas;
}

} // namespace

Formulas formulasOf(const Scene& scene, std::size_t object, Stage stage) {
    Formulas formulas{symbolicIdentity()};
    switch (stage) {
    case Stage::World: return modelFormulas(factorsOf(scene.transformsOf(object)));
    case Stage::View: return viewFormulas(scene.camera);
    case Stage::Clip: return projectionFormulas(scene.camera.projection, scene.api);
    case Stage::Screen:
        formulas.rows[0] = {"W/2", "0", "0", "W/2"};
        formulas.rows[1] = {"0", scene.api == Api::Vulkan ? "H/2" : "−H/2", "0", "H/2"};
        if (scene.api == Api::OpenGl)
            formulas.rows[2] = {"0", "0", "1/2", "1/2"};
        formulas.legend = Text::tr("W, H: the viewport's width and height.");
        break;
    case Stage::Pixels:
        formulas.rows[0][0] = "C/W";
        formulas.rows[1][1] = "R/H";
        formulas.legend =
            Text::tr("C, R: the grid's columns and rows. W, H: the viewport's width and height.");
        break;
    case Stage::Model:
    case Stage::Ndc: break;
    }
    return formulas;
}

} // namespace pipelens
