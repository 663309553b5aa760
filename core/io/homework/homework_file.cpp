#include "core/io/homework/homework_file.h"

#include "core/io/homework/csv_cells.h"
#include "core/io/loading.h"
#include "core/io/translate.h"
#include "core/pipeline/facing.h"
#include "core/teach/stage_values.h"

#include <QRegularExpression>

namespace pipelens {
namespace {

constexpr qint64 homeworkFileBytes = qint64(512) << 20;
constexpr int titleRowsAtMost = 100;

using CsvCells = std::vector<std::string_view>;

QString cellWords(std::string_view cell) {
    return QString::fromUtf8(cell.data(), qsizetype(cell.size())).replace("\"\"", "\"").simplified();
}

QString nameKey(std::string_view name) {
    return cellWords(name).normalized(QString::NormalizationForm_C).toCaseFolded();
}

std::string quotedCell(std::string_view cell) {
    return cellWords(cell).left(40).toStdString();
}

/// "Screen X (px)" and "screen.x" both become "screenx".
QString headingKey(std::string_view cell) {
    static const QRegularExpression noise(R"(\((?![xyzw]\))[^)]*\)|\[(?![xyzw]\])[^\]]*\]|[^a-z0-9])");
    return cellWords(cell.substr(0, 100)).normalized(QString::NormalizationForm_KC).toLower().remove(noise);
}

const std::map<QString, Quantity>& quantitiesByHeading() {
    static const std::map<QString, Quantity> table = [] {
        using Kind = Quantity::Kind;
        const Quantity depth{Kind::Coordinate, Stage::Screen, 2};
        std::map<QString, Quantity> known{{"depth", depth},
                                          {"screendepth", depth},
                                          {"nz", {Kind::Nz}},
                                          {"zz", {Kind::Zz}},
                                          {"facing", {Kind::Facing}}};
        const auto addStage = [&](const QString& name, Stage stage) {
            for (int axis = 0; axis < coordinateCount(stage); ++axis) {
                const QChar letter = QLatin1Char("xyzw"[axis]);
                known[name + letter] = known[letter + name] = {Kind::Coordinate, stage, axis};
            }
        };
        for (int stage = 0; stage <= int(Stage::Screen); ++stage)
            addStage(stageKey(Stage(stage)), Stage(stage));
        addStage("eye", Stage::View);
        addStage("camera", Stage::View);
        return known;
    }();
    return table;
}

struct CsvHeader {
    CsvRows rows; ///< just after the header
    CsvCells cells;
    std::vector<std::pair<std::size_t, Quantity>> quantities;
    std::optional<std::size_t> object, vertex, face;
    std::vector<std::string> unknown;

    [[nodiscard]] std::size_t known() const {
        return quantities.empty() ? 0 : quantities.size() + bool(object) + bool(vertex) + bool(face);
    }
};

CsvHeader headerOf(const CsvRows& rows, const CsvCells& cells) {
    static const QRegularExpression objectName("^(object|obj|mesh)(name|id)?$|^name$");
    static const QRegularExpression vertexName("^(vertex|vert|vtx|v)(id|index|idx|no|number)?$");
    static const QRegularExpression faceName("^face(id|index|idx|no|number)?$");
    static const QRegularExpression anyNumber("^(index|idx|id|i)$");
    CsvHeader header{rows, cells};
    std::optional<std::size_t> numbered;
    for (std::size_t at = 0; at < std::min<std::size_t>(cells.size(), 1000); ++at) {
        const QString key = headingKey(cells[at]);
        if (const auto quantity = quantitiesByHeading().find(key); quantity != quantitiesByHeading().end())
            header.quantities.emplace_back(at, quantity->second);
        else if (key.contains(objectName))
            header.object = at;
        else if (key.contains(vertexName))
            header.vertex = at;
        else if (key.contains(faceName))
            header.face = at;
        else if (key.contains(anyNumber))
            numbered = at;
        else if (!key.isEmpty())
            header.unknown.push_back(quotedCell(cells[at]));
    }
    if (!header.vertex && !header.face)
        header.vertex = header.face = numbered;
    return header;
}

/// The row and separator that give the most known columns.
CsvHeader findHeader(std::string_view text) {
    CsvHeader best{{text, ','}};
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        CsvRows rows(text, separator);
        CsvCells cells;
        for (int row = 0; row < titleRowsAtMost && rows.next(cells); ++row) {
            if (separator == ' ' && cells[0] == "#") // NumPy's savetxt
                cells.erase(cells.begin());
            CsvHeader header = headerOf(rows, cells);
            // A title may well mention a column among its words.
            const bool prose = separator == ' ' && header.unknown.size() >= header.known();
            if (!prose && header.known() > best.known())
                best = std::move(header);
        }
    }
    return best;
}

std::optional<Claim> readFacing(std::string_view cell) {
    const QString key = headingKey(cell);
    if (key.isEmpty())
        return Claim();
    for (const Facing facing : {Facing::Front, Facing::Back, Facing::EdgeOn, Facing::Degenerate}) {
        if (key == headingKey(facingKey(facing)))
            return Claim{double(facing), 0, Claim::Kind::Number};
    }
    return std::nullopt;
}

/// How finely a set of numbers was written.
struct Fineness {
    float unit = 1;
    int digits = 0;
    bool fractional = false;

    void add(const WrittenNumber& number) {
        unit = std::min(unit, number.claim.unit);
        digits = std::max(digits, number.digits);
        fractional |= number.claim.value != std::floor(number.claim.value);
    }
};

class HomeworkReader {
public:
    HomeworkReader(CsvHeader header, const Scene& scene) : header_(std::move(header)), scene_(scene) {
        for (std::size_t object = scene.objects.size(); object-- > 0;)
            objectsByName_[nameKey(scene.objects[object].name)] = object;
    }

    Result<Homework> read() {
        if (auto problem = chooseColumns())
            return *problem;
        DecimalMarks marks;
        CsvCells cells;
        for (CsvRows rows = header_.rows; nextRow(rows, cells);) {
            for (const auto& [at, quantity] : header_.quantities)
                marks.notice(cells[at]);
        }
        for (CsvRows rows = header_.rows; nextRow(rows, cells);) {
            homework_.rows.push_back({.line = rows.line()});
            if (auto cause = readRow(cells, marks))
                return problemAt(rows.line(), *cause);
        }
        if (auto problem = placeRows())
            return *problem;
        restoreDroppedZeros();
        return std::move(homework_);
    }

private:
    static Problem problemAt(int line, const Text& cause) { return {cause, Text::tr("line %1").arg(line)}; }

    std::optional<Problem> chooseColumns() {
        const auto isVerdict = [](const auto& column) {
            return column.second.kind != Quantity::Kind::Coordinate;
        };
        ofFaces_ = std::ranges::all_of(header_.quantities, isVerdict);
        numberAt_ = ofFaces_ ? header_.face : header_.vertex;
        for (const auto& column : header_.quantities) {
            if (isVerdict(column) != ofFaces_)
                header_.unknown.push_back(quotedCell(header_.cells[column.first]));
            else if (std::ranges::count(homework_.columns, column.second) > 0)
                return problemAt(header_.rows.line(),
                                 Text::tr("The column %1 is there twice.").arg(column.second.name()));
            else
                homework_.columns.push_back(column.second);
        }
        std::erase_if(header_.quantities, [&](const auto& column) { return isVerdict(column) != ofFaces_; });
        for (const std::string& name : header_.unknown)
            homework_.notes.push_back(Text::tr("The column “%1” was not compared.").arg(name));
        byColumn_.resize(homework_.columns.size());
        return std::nullopt;
    }

    /// Passes over empty rows, comments, rules and repeats of the header.
    bool nextRow(CsvRows& rows, CsvCells& cells) const {
        const std::size_t first = header_.quantities[0].first;
        while (rows.next(cells)) {
            cells.resize(std::max(cells.size(), header_.cells.size()));
            const bool blank = std::ranges::all_of(
                cells, [](std::string_view cell) { return cell.find_first_not_of("-=:\x1A") == cell.npos; });
            const bool comment = (cells[0].starts_with('#') || cells[0].starts_with("//")) && first > 0 &&
                                 !(header_.object == 0U && findObject(cells[0]));
            if (!blank && !comment && !cells[0].starts_with("```") && cells[first] != header_.cells[first])
                return true;
        }
        return false;
    }

    [[nodiscard]] std::optional<std::size_t> findObject(std::string_view cell) const {
        const auto exact = std::ranges::find(scene_.objects, cell, &Object::name);
        if (exact != scene_.objects.end())
            return exact - scene_.objects.begin();
        // An apostrophe in front keeps a spreadsheet from taking a name for a formula.
        for (const std::string_view name : {cell, cell.substr(cell.starts_with('\'') ? 1 : 0)}) {
            if (const auto found = objectsByName_.find(nameKey(name)); found != objectsByName_.end())
                return found->second;
        }
        bool isNumber = false;
        const std::size_t number = cellWords(cell).toUInt(&isNumber);
        return isNumber && number < scene_.objects.size() ? std::optional(number) : std::nullopt;
    }

    std::optional<Text> readRow(const CsvCells& cells, const DecimalMarks& marks) {
        if (!std::ranges::all_of(std::span(cells).subspan(header_.cells.size()), &std::string_view::empty))
            return Text::tr(
                "There are more cells than columns. With decimal commas, separate the cells by semicolons.");
        Homework::Row& row = homework_.rows.back();
        if (header_.object) {
            // A spreadsheet's merged cell names the object only in its first row.
            const std::string_view name = cells[*header_.object];
            if (!name.empty() && name != lastName_) {
                const auto object = findObject(lastName_ = name);
                if (!object)
                    return Text::tr("The scene has no object “%1”.").arg(quotedCell(name));
                const std::string& known = scene_.objects[*object].name;
                if (nameKey(name) == nameKey(known) &&
                    std::ranges::count(scene_.objects, known, &Object::name) > 1)
                    return Text::tr(
                               "Several objects are named “%1”. Rename them, or give their numbers, from 0.")
                        .arg(quotedCell(name));
                lastObject_ = *object;
            }
            row.object = lastObject_;
        }
        if (numberAt_) {
            const auto number = readWrittenNumber(cells[*numberAt_], marks);
            const double value =
                number && number->claim.kind == Claim::Kind::Number ? number->claim.value : -1;
            if (value < 0 || value >= noIndex || value != std::floor(value))
                return unreadable(cells, *numberAt_);
            row.number = Index(value);
        }
        for (std::size_t column = 0; column < homework_.columns.size(); ++column) {
            const auto& [at, quantity] = header_.quantities[column];
            std::optional<WrittenNumber> number;
            if (quantity.kind != Quantity::Kind::Facing)
                number = readWrittenNumber(cells[at], marks);
            else if (const auto facing = readFacing(cells[at]))
                number = {*facing};
            if (!number)
                return unreadable(cells, at);
            homework_.claims.push_back(number->claim);
            digits_.push_back(std::uint8_t(std::min(number->digits, 20)));
            if (number->claim.kind == Claim::Kind::Number) {
                byColumn_[column].add(*number);
                wholeFile_.add(*number);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Text unreadable(const CsvCells& cells, std::size_t at) const {
        return Text::tr("“%1” cannot stand in the column %2.")
            .arg(quotedCell(cells[at]))
            .arg(quotedCell(header_.cells[at]));
    }

    [[nodiscard]] std::size_t sizeOf(std::size_t object) const {
        const Mesh& mesh = *scene_.objects[object].mesh;
        return ofFaces_ ? mesh.faceCount() : mesh.vertexCount();
    }

    /// Without a column for the object or the number, the rows must be complete and in order.
    std::optional<Problem> placeRows() {
        const auto missing = [&](const char* column) {
            return problemAt(
                header_.rows.line(),
                Text::tr("Add the column %1, or give every row in order.").arg(std::string(column)));
        };
        std::vector<Homework::Row>& rows = homework_.rows;
        if (!header_.object && scene_.objects.size() > 1 && !rows.empty()) {
            std::size_t row = 0;
            for (std::size_t object = 0; object < scene_.objects.size(); ++object) {
                for (std::size_t number = 0; number < sizeOf(object); ++number, ++row) {
                    if (row >= rows.size() || (numberAt_ && rows[row].number != number))
                        return missing("object");
                    rows[row].object = object;
                }
            }
            if (row != rows.size())
                return missing("object");
        }
        std::map<std::size_t, Index> counted;
        for (Homework::Row& row : rows) {
            if (!numberAt_)
                row.number = counted[row.object]++;
            else if (row.number >= sizeOf(row.object))
                return problemAt(row.line, Text::tr("There is no number %1: “%2” has %3, counted from 0.")
                                               .arg(row.number)
                                               .arg(scene_.objects[row.object].name)
                                               .arg(sizeOf(row.object)));
        }
        for (const auto& [object, count] : counted) {
            if (count != sizeOf(object))
                return missing(ofFaces_ ? "face" : "vertex");
        }
        return std::nullopt;
    }

    /// "1" among six-digit numbers means 1.00000, not anything from 0 to 2.
    void restoreDroppedZeros() {
        for (std::size_t at = 0; at < homework_.claims.size(); ++at) {
            Claim& claim = homework_.claims[at];
            const std::size_t column = at % homework_.columns.size();
            const Quantity& quantity = homework_.columns[column];
            const bool pixel = quantity.inPixels();
            const Fineness& peers = byColumn_[column].fractional || pixel ? byColumn_[column] : wholeFile_;
            if (claim.unit < 0.02F || (digits_[at] >= 3 && !pixel))
                continue;
            const float byDigits =
                claim.value == 0 ? 0 : claim.unit * std::pow(10.0F, float(digits_[at] - peers.digits));
            claim.unit = std::min(claim.unit, std::max(peers.unit, byDigits));
        }
    }

    CsvHeader header_;
    const Scene& scene_;
    std::map<QString, std::size_t> objectsByName_;
    bool ofFaces_ = false;
    std::optional<std::size_t> numberAt_;
    std::string_view lastName_;
    std::size_t lastObject_ = 0;
    Homework homework_;
    std::vector<std::uint8_t> digits_;
    std::vector<Fineness> byColumn_;
    Fineness wholeFile_;
};

} // namespace

Result<Homework> readHomework(std::string_view utf8, const Scene& scene) {
    if (utf8.starts_with("PK\x03\x04") || utf8.starts_with("\xD0\xCF\x11\xE0"))
        return Problem{Text::tr("This is a workbook. Save it as CSV.")};
    CsvHeader header = findHeader(utf8);
    if (header.quantities.empty())
        return Problem{Text::tr("No row names the columns, as in vertex,world_x,world_y,world_z."),
                       Text::tr("line %1").arg(1)};
    return HomeworkReader(std::move(header), scene).read();
}

QString CheckedHomework::text() const {
    QStringList lines;
    for (const Text& line : report)
        lines << toQString(line);
    return lines.join('\n');
}

Result<CheckedHomework> checkHomework(const QString& path, const Scene& scene) {
    Loading loading;
    Result<QByteArray> bytes = readFile(path, homeworkFileBytes, loading);
    if (!bytes)
        return bytes.problem();
    const QByteArray text = asUtf8(std::move(*bytes));
    const Result<Homework> homework = readHomework({text.constData(), std::size_t(text.size())}, scene);
    if (!homework)
        return Problem{homework.problem().cause, homework.problem().place, path.toStdString()};
    const Marking marking = mark(scene, *homework);
    if (marking.compared == 0)
        return Problem{Text::tr("There are no numbers to compare."), {}, path.toStdString()};
    return CheckedHomework{marking.agrees(), report(scene, *homework, marking)};
}

} // namespace pipelens
