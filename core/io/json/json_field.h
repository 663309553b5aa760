// Reading JSON with checks. A field knows its key path, and the first fault found anywhere is kept; after a
// fault, reading goes on with defaults, so that a reader need only ask once, at its end.
#pragma once

#include "core/base/result.h"
#include "core/math/vectors.h"

#include <QJsonObject>
#include <QStringList>

#include <memory>
#include <optional>

namespace pipelens {

class JsonField {
public:
    explicit JsonField(QJsonValue value, QString path = {});

    /// A missing key and null are alike.
    [[nodiscard]] bool present() const { return !value_.isUndefined() && !value_.isNull(); }
    [[nodiscard]] const QJsonValue& value() const { return value_; }
    [[nodiscard]] const QString& path() const { return path_; }

    JsonField operator[](const QString& key) const;
    [[nodiscard]] JsonField at(qsizetype index) const;
    /// Of a list; 0 where it is missing.
    [[nodiscard]] qsizetype count() const;
    [[nodiscard]] std::vector<JsonField> items() const;
    [[nodiscard]] QStringList keys() const;
    /// Refuses any other key, and names the nearest of these.
    void allowOnly(const QStringList& known) const;

    // Each gives the fallback for a missing or faulty value.
    [[nodiscard]] bool flag(bool fallback) const;
    [[nodiscard]] QString text(const QString& fallback = {}) const;
    [[nodiscard]] double number(double fallback, double min = -1e100, double max = 1e100) const;
    [[nodiscard]] int integer(int fallback, int min, int max) const;
    /// The place in `choices`. A number stands for its digits.
    [[nodiscard]] int choice(const QStringList& choices, int fallback = 0) const;
    /// Whether this is a list of exactly so many; a fault if it is anything else that is present.
    [[nodiscard]] bool holds(qsizetype length) const;

    template <int Length>
    [[nodiscard]] glm::vec<Length, double> vector(glm::vec<Length, double> fallback, double min = -1e100,
                                                  double max = 1e100) const {
        for (int index = 0; index < Length && holds(Length); ++index)
            fallback[index] = at(index).required().number(fallback[index], min, max);
        return fallback;
    }

    /// A fault if it is missing.
    [[nodiscard]] JsonField required() const;
    void fail(const Text& cause) const;
    /// The first fault in this field's whole document.
    [[nodiscard]] const std::optional<Problem>& fault() const { return *fault_; }

private:
    [[nodiscard]] bool is(QJsonValue::Type type, const Text& otherwise) const;
    [[nodiscard]] QJsonObject object() const;

    QJsonValue value_;
    QString path_;
    std::shared_ptr<std::optional<Problem>> fault_;
};

/// The one that takes the fewest slips of the fingers to reach.
QString nearestWord(const QString& word, const QStringList& known);

/// Sets each dotted path of `overrides`, such as "camera.fov" or "objects.0.transforms". Null removes a key
/// or an item, and the number just past the end of a list appends to it.
Result<QJsonObject> applyOverrides(QJsonObject json, const QJsonObject& overrides);

} // namespace pipelens
