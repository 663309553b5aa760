#pragma once

#include <QString>

namespace pipelens::test {

/// A file below tests/data.
QString dataFile(const QString& name);

/// A public classroom model, or an empty string where they are not installed. They are other people's
/// work and live outside the project, in $PIPELENS_MODELS or beside the checkout.
QString classroomModel(const QString& name);

} // namespace pipelens::test
