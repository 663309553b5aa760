// Every file is written beside its place and renamed when it is whole, so a failure leaves the old one.
#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QIODevice>

#include <functional>
#include <optional>

namespace pipelens {

/// `write` need not check its writes. If it returns a problem, nothing is kept.
std::optional<Problem> writeFile(const QString& path,
                                 const std::function<std::optional<Problem>(QIODevice&)>& write);

std::optional<Problem> writeFile(const QString& path, const QByteArray& bytes);

Problem unwritable(const QString& path, const QString& reason);

/// Whether both exist and are one file, under whatever names.
bool sameFile(const QString& first, const QString& second);

} // namespace pipelens
