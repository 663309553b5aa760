// One reader a format. Each takes the whole file, and leaves through refuse() where the file is bad.
#pragma once

#include "core/io/mesh/mesh_reading.h"

namespace pipelens {

MeshData readObj(QByteArray bytes, MeshReading& reading);
MeshData readStl(QByteArray bytes, MeshReading& reading);
MeshData readPly(QByteArray bytes, MeshReading& reading);
MeshData readOff(QByteArray bytes, MeshReading& reading);
MeshData readGltf(QByteArray bytes, MeshReading& reading);

} // namespace pipelens
