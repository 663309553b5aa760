// Mesh files, with their own vertex order, face order and winding kept.
#pragma once

#include "core/io/loading.h"
#include "core/mesh/mesh.h"

namespace pipelens {

/// The suffix, in any letter case, picks the format.
Result<MeshPtr> readMesh(const QString& path, Loading& loading);

/// In lower case, without the dot.
QStringList meshSuffixes();

} // namespace pipelens
