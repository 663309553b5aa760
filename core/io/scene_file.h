// Scenes as JSON, and any file that Pipelens opens as a scene.
#pragma once

#include "core/io/loading.h"
#include "core/scene/view_state.h"

#include <QJsonObject>

namespace pipelens {

struct SavedScene {
    Scene scene; ///< valid
    ViewState view;
};

/// Opens a scene file, a mesh, or a PNG that carries a scene. Where it fails for want of a mesh file,
/// `loading.missingMesh` names it: put its new path in `loading.located` and try again.
Result<SavedScene> openScene(const QString& path, Loading& loading);

/// Paths in `json` are relative to `folder`. Meshes and images that `earlier` objects have are not made
/// again.
Result<SavedScene> sceneFromJson(const QJsonObject& json, const QString& folder, Loading& loading,
                                 std::span<const Object> earlier = {});

/// The order in which a scene's keys are written.
QStringList sceneKeyOrder();

enum class FileLinks {
    Relative, ///< paths relative to the folder
    Embedded, ///< and the files' contents
    Private   ///< for pictures that get passed on: no contents, and nothing about the folders above
};

Result<QJsonObject> sceneToJson(const SavedScene& saved, const QString& folder, FileLinks links);

/// The text of a scene file, unless it would be too large to open again.
Result<QByteArray> sceneToText(const SavedScene& saved, const QString& folder, FileLinks links);

/// Atomic: on failure the old file is whole.
std::optional<Problem> saveScene(const SavedScene& saved, const QString& path, FileLinks links);

/// A problem where `path` is a mesh or texture of the scene, or one of the other inputs.
std::optional<Problem> refuseToOverwrite(const QString& path, const Scene& scene,
                                         QStringList otherInputs = {});

} // namespace pipelens
