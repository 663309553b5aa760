#include "core/io/json/json_text.h"

#include "core/base/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <algorithm>
#include <charconv>

namespace pipelens {
namespace {

Problem faultAtOffset(const QByteArray& text, qsizetype offset, const Text& cause) {
    return {cause, Text::tr("line %1").arg(
                       1 + text.first(std::clamp<qsizetype>(offset, 0, text.size())).count('\n'))};
}

/// Turns lenient JSON into strict JSON with the same line numbers.
class StrictJson {
public:
    explicit StrictJson(QByteArray text) : in_(std::move(text)) {}

    Result<QByteArray> convert() {
        out_.reserve(in_.size());
        while (at_ < in_.size()) {
            const char letter = in_.at(at_);
            if (letter == '/' && (next() == '/' || next() == '*')) {
                skipComment();
            } else if (letter == '"') {
                if (!copyString())
                    return faultAtOffset(in_, at_, Text::tr("a closing quote is missing"));
            } else if (letter == ':' && !keys_.empty() && keys_.back().contains(lastString_)) {
                return faultAtOffset(in_, at_,
                                     Text::tr("the key %1 is given twice").arg(lastString_.toStdString()));
            } else {
                copySign(letter);
            }
        }
        return out_;
    }

private:
    [[nodiscard]] char next() const { return at_ + 1 < in_.size() ? in_.at(at_ + 1) : '\0'; }

    void skipComment() {
        const bool block = next() == '*';
        const qsizetype found = in_.indexOf(block ? "*/" : "\n", at_ + 2);
        const qsizetype end = found < 0 ? in_.size() : found + (block ? 2 : 0);
        out_ += ' ' + QByteArray(in_.sliced(at_, end - at_).count('\n'), '\n');
        at_ = end;
    }

    bool copyString() {
        const qsizetype start = out_.size();
        out_ += in_.at(at_++);
        for (; at_ < in_.size() && in_.at(at_) != '"' && in_.at(at_) != '\n'; ++at_) {
            out_ += in_.at(at_);
            if (in_.at(at_) == '\\')
                out_ += escapeFollows() ? in_.at(++at_) : '\\';
        }
        if (at_ == in_.size() || in_.at(at_) != '"')
            return false;
        out_ += in_.at(at_++);
        lastString_ = out_.sliced(start);
        lastSign_ = out_.size() - 1;
        return true;
    }

    [[nodiscard]] bool escapeFollows() const {
        if (next() == 'u')
            return in_.mid(at_ + 2, 4).size() == 4 &&
                   std::ranges::all_of(in_.mid(at_ + 2, 4),
                                       [](uchar digit) { return std::isxdigit(digit) != 0; });
        return std::string_view("\"\\/bfnrt").find(next()) != std::string_view::npos;
    }

    void copySign(char letter) {
        if (letter == '{' && keys_.size() < deepest)
            keys_.emplace_back();
        else if (letter == ':' && !keys_.empty())
            keys_.back().insert(lastString_);
        else if (letter == '}' && !keys_.empty())
            keys_.pop_back();
        if ((letter == '}' || letter == ']') && lastSign_ >= 0 && out_.at(lastSign_) == ',')
            out_[lastSign_] = ' ';
        if (uchar(letter) > ' ')
            lastSign_ = out_.size();
        out_ += letter;
        ++at_;
    }

    static constexpr std::size_t deepest = 2000; ///< Qt refuses deeper nesting anyway
    QByteArray in_;
    QByteArray out_;
    qsizetype at_ = 0;
    qsizetype lastSign_ = -1; ///< in the output, of what is not white space
    QByteArray lastString_;
    std::vector<QSet<QByteArray>> keys_; ///< of each open object
};

Text jsonFault(const QJsonParseError& error, const QByteArray& text) {
    if (error.error == QJsonParseError::IllegalUTF8String)
        return Text::tr("the text is not UTF-8: save the file as UTF-8");
    const qsizetype offset = std::clamp<qsizetype>(error.offset - 1, 0, text.size() - 1);
    if (text.sliced(offset + 1).trimmed().isEmpty() && !text.trimmed().endsWith('}'))
        return Text::tr("the file ends before its last closing brace");
    const qsizetype start = std::max(text.lastIndexOf('\n', offset) + 1, offset - 20);
    const QString excerpt = QString::fromUtf8(text.mid(start, 40))
                                .remove(QChar::ReplacementCharacter) // of a letter cut in two
                                .section('\n', 0, 0)
                                .simplified();
    return Text::
        tr("this is not valid JSON near “%1”: check the commas, brackets, numbers and straight double quotes")
            .arg(excerpt.toStdString());
}

constexpr qsizetype jsonLineWidth = 110;

QByteArray formatValue(const QJsonValue& value, const QStringList& keyOrder, qsizetype indent);

QByteArray bracketed(const char* brackets, const QByteArrayList& parts, qsizetype indent, bool fillLines) {
    qsizetype width = indent + 16;
    for (const QByteArray& part : parts)
        width += part.contains('\n') ? jsonLineWidth : part.size() + 2;
    if (indent > 0 && width <= jsonLineWidth)
        return brackets[0] + parts.join(", ") + brackets[1];
    const QByteArray newLine = '\n' + QByteArray(indent + 2, ' ');
    QByteArray text(1, brackets[0]);
    qsizetype column = jsonLineWidth;
    for (const QByteArray& part : parts) {
        const bool fits = fillLines && column + part.size() + 2 <= jsonLineWidth;
        column = (fits ? column : indent + 1) + part.size() + 2;
        text += (fits ? QByteArray(" ") : newLine) + part + ',';
    }
    text.chop(parts.isEmpty() ? 0 : 1);
    return text + '\n' + QByteArray(indent, ' ') + brackets[1];
}

QByteArray formatValue(const QJsonValue& value, const QStringList& keyOrder, qsizetype indent) {
    QByteArrayList parts;
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        QStringList keys = object.keys();
        std::ranges::stable_sort(keys, {},
                                 [&](const QString& key) { return std::size_t(keyOrder.indexOf(key)); });
        for (const QString& key : keys)
            parts << jsonString(key) + ": " + formatValue(object[key], keyOrder, indent + 2);
        return bracketed("{}", parts, indent, false);
    }
    if (value.isArray()) {
        const QJsonArray array = value.toArray();
        for (const QJsonValue item : array)
            parts << formatValue(item, keyOrder, indent + 2);
        return bracketed("[]", parts, indent,
                         array.size() > 4 && (array[0].isDouble() || array[0].isArray()));
    }
    if (value.isDouble()) {
        std::array<char, longestNumber> digits{};
        return {digits.data(), spellNumber(digits.data(), value.toDouble()) - digits.data()};
    }
    if (value.isString())
        return jsonString(value.toString());
    return value.isBool() ? (value.toBool() ? "true" : "false") : "null";
}

} // namespace

Result<QJsonObject> parseJson(const QByteArray& bytes) {
    QByteArray text = asUtf8(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains('\0'))
        return Problem{Text::tr("the text is not UTF-8: save the file as UTF-8")};
    const Result<QByteArray> strict = StrictJson(text).convert();
    if (!strict)
        return strict.problem();
    const qsizetype first =
        std::ranges::find_if(*strict, [](uchar letter) { return letter > ' '; }) - strict->begin();
    if (first == strict->size())
        return Problem{Text::tr("the file is empty")};
    if (strict->at(first) != '{')
        return faultAtOffset(*strict, first, Text::tr("the file must be a JSON object, which begins with {"));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(*strict, &error);
    if (error.error != QJsonParseError::NoError)
        return faultAtOffset(*strict, error.offset - 1, jsonFault(error, *strict));
    return document.object();
}

Result<QJsonObject> readJsonFile(const QString& path, Loading& loading) {
    const Result<QByteArray> bytes = readFile(path, limits::sceneFileBytes, loading);
    if (!bytes)
        return bytes.problem();
    Result<QJsonObject> json = parseJson(*bytes);
    if (json)
        return json;
    return Problem{json.problem().cause, json.problem().place, path.toStdString()};
}

QByteArray formatJson(const QJsonObject& json, const QStringList& keyOrder) {
    return formatValue(json, keyOrder, 0) + '\n';
}

QByteArray jsonString(const QString& text) {
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

char* spellNumber(char* digits, double number) {
    // Whole numbers may be indices, which should not read 1e+05.
    if (std::abs(number) < 1e15 && number == double(std::int64_t(number)))
        return std::to_chars(digits, digits + longestNumber, std::int64_t(number)).ptr;
    return std::to_chars(digits, digits + longestNumber, number).ptr;
}

} // namespace pipelens
