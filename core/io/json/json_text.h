// JSON as people type it, and as they like to read it.
#pragma once

#include "core/io/loading.h"

#include <QJsonObject>

namespace pipelens {

/// Takes any Unicode encoding with a mark, // and /* */ comments, trailing commas and the single backslashes
/// of Windows paths. A repeated key is refused. The problem's place is a line; its file is left to the
/// caller.
Result<QJsonObject> parseJson(const QByteArray& bytes);

/// A file of at most the size of a scene file.
Result<QJsonObject> readJsonFile(const QString& path, Loading& loading);

/// Whatever fits on one line stays on one. Keys in `keyOrder` come first, in that order.
QByteArray formatJson(const QJsonObject& json, const QStringList& keyOrder = {});

/// With its quotes.
QByteArray jsonString(const QString& text);

constexpr std::size_t longestNumber = 32;

/// Writes the shortest digits that read back as the same number, which must be finite. Gives their end.
char* spellNumber(char* digits, double number);

} // namespace pipelens
