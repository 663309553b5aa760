#include "core/io/json/json_field.h"

#include <QJsonArray>

#include <algorithm>

#include <map>

namespace pipelens {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours.
qsizetype typingDistance(const QString& a, const QString& b) {
    std::vector table(a.size() + 1, std::vector<qsizetype>(b.size() + 1));
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            qsizetype& cell = table[i][j] = i + j;
            if (i > 0 && j > 0)
                cell = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                                 table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cell = std::min(cell, table[i - 2][j - 2] + 1);
        }
    }
    return table.back().back();
}

/// Users' words in a message of one line.
std::string excerptOf(const QString& words) {
    return words.left(60).simplified().toStdString();
}

bool isItemNumber(const QString& part) {
    bool read = false;
    std::ignore = part.toUInt(&read);
    return read;
}

std::optional<QJsonValue> overridden(const QJsonValue& old, const QStringList& path,
                                     const QJsonValue& value) {
    if (path.isEmpty())
        return value;
    const bool numbered = isItemNumber(path.first());
    const qsizetype index = path.first().toUInt();
    if (!old.isUndefined() && !old.isNull() && !(numbered ? old.isArray() : old.isObject()))
        return std::nullopt;
    const auto inner = overridden(numbered ? old[index] : old[path.first()], path.sliced(1), value);
    if (!inner)
        return std::nullopt;
    if (!numbered) {
        QJsonObject object = old.toObject();
        object.insert(path.first(), inner->isNull() ? QJsonValue::Undefined : *inner);
        return object;
    }
    QJsonArray array = old.toArray();
    if (index > array.size())
        return std::nullopt;
    if (index < array.size())
        array.removeAt(index);
    if (!inner->isNull())
        array.insert(index, *inner);
    return array;
}

/// A whole is set before its parts, and item 9 before item 10. Items are removed last, and from the back, so
/// that every number counts in the list as it was.
QStringList keysInWorkingOrder(const QJsonObject& overrides) {
    std::map<QStringList, QString> sorted;
    for (const QString& key : overrides.keys()) {
        QStringList path = key.split('.');
        for (QString& part : path)
            part = isItemNumber(part) ? part.rightJustified(12) : part;
        sorted[path] = key;
    }
    QStringList settings, removals;
    for (const auto& [path, key] : sorted) {
        if (isItemNumber(path.last()) && overrides[key].isNull())
            removals.prepend(key);
        else
            settings.append(key);
    }
    return settings + removals;
}

} // namespace

JsonField::JsonField(QJsonValue value, QString path)
    : value_(std::move(value)), path_(std::move(path)), fault_(std::make_shared<std::optional<Problem>>()) {}

bool JsonField::is(QJsonValue::Type type, const Text& otherwise) const {
    if (present() && value_.type() != type)
        fail(otherwise);
    return value_.type() == type;
}

QJsonObject JsonField::object() const {
    return is(QJsonValue::Object, Text::tr("this must be keys and values in { }")) ? value_.toObject()
                                                                                   : QJsonObject();
}

JsonField JsonField::operator[](const QString& key) const {
    JsonField field = *this;
    field.value_ = object().value(key);
    field.path_ += (path_.isEmpty() ? "" : ".") + key.left(60).simplified();
    return field;
}

JsonField JsonField::at(qsizetype index) const {
    JsonField field = *this;
    field.value_ = value_[index];
    field.path_ += '[' + QString::number(index) + ']';
    return field;
}

qsizetype JsonField::count() const {
    return is(QJsonValue::Array, Text::tr("this must be a list in [ ]")) ? value_.toArray().size() : 0;
}

std::vector<JsonField> JsonField::items() const {
    std::vector<JsonField> fields;
    for (qsizetype index = 0, end = count(); index < end; ++index)
        fields.push_back(at(index));
    return fields;
}

QStringList JsonField::keys() const {
    return object().keys();
}

void JsonField::allowOnly(const QStringList& known) const {
    for (const QString& key : keys()) {
        if (!fault() && !known.contains(key)) {
            (*this)[key].fail(Text::tr("unknown key “%1”; the nearest known one is “%2”")
                                  .arg(excerptOf(key))
                                  .arg(nearestWord(key, known).toStdString()));
        }
    }
}

bool JsonField::flag(bool fallback) const {
    return is(QJsonValue::Bool, Text::tr("this must be true or false, without quotes")) ? value_.toBool()
                                                                                        : fallback;
}

QString JsonField::text(const QString& fallback) const {
    return is(QJsonValue::String, Text::tr("this must be text in quotes")) ? value_.toString() : fallback;
}

double JsonField::number(double fallback, double min, double max) const {
    if (!is(QJsonValue::Double, Text::tr("this must be a number, without quotes")))
        return fallback;
    const double found = value_.toDouble();
    if (found >= min && found <= max)
        return found;
    fail(Text::tr("%1 is outside the limits, %2 to %3").arg(found).arg(min).arg(max));
    return fallback;
}

int JsonField::integer(int fallback, int min, int max) const {
    const double found = number(fallback, min, max);
    if (found == std::trunc(found))
        return int(found);
    fail(Text::tr("%1 is not a whole number").arg(found));
    return fallback;
}

int JsonField::choice(const QStringList& choices, int fallback) const {
    if (!present())
        return fallback;
    const QString word = value_.isDouble() ? QString::number(value_.toDouble()) : text().trimmed();
    for (int index = 0; index < choices.size(); ++index) {
        if (word.compare(choices[index], Qt::CaseInsensitive) == 0)
            return index;
    }
    fail(Text::tr("“%1” is not one of: %2").arg(excerptOf(word)).arg(choices.join(", ").toStdString()));
    return fallback;
}

bool JsonField::holds(qsizetype length) const {
    const bool right = value_.isArray() && count() == length;
    if (present() && !right)
        fail(Text::tr("this must be a list of %1 in [ ]").arg(length));
    return right;
}

JsonField JsonField::required() const {
    if (!present())
        fail(Text::tr("this is missing"));
    return *this;
}

void JsonField::fail(const Text& cause) const {
    if (!*fault_)
        *fault_ = Problem{cause, Text::verbatim(path_.toStdString())};
}

QString nearestWord(const QString& word, const QStringList& known) {
    const QString typed = word.left(60).toLower();
    const auto nearest = std::ranges::min_element(known, {}, [&](const QString& candidate) {
        // "translation" means "translate", although many letters differ.
        const qsizetype shared = std::ranges::mismatch(typed, candidate).in1 - typed.begin();
        return 2 * typingDistance(typed, candidate.toLower()) - shared;
    });
    return nearest == known.end() ? QString() : *nearest;
}

Result<QJsonObject> applyOverrides(QJsonObject json, const QJsonObject& overrides) {
    for (const QString& key : keysInWorkingOrder(overrides)) {
        constexpr qsizetype deepest = 16;
        const QStringList path = key.split('.');
        const auto changed = path.size() <= deepest ? overridden(json, path, overrides[key]) : std::nullopt;
        if (!changed)
            return Problem{Text::tr("the scene has no such place"), Text::verbatim(excerptOf(key))};
        json = changed->toObject();
    }
    return json;
}

} // namespace pipelens
