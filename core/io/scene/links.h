// How a scene names the files that it uses.
#pragma once

#include "core/io/scene_file.h"

namespace pipelens {

/// A private link says nothing of the folders above. A file that lies farther off than the next folder is
/// named
/// "@token/name", and only this user's settings know which folder the token stands for.
QString writeLink(const QString& path, const QString& folder, FileLinks links);

/// The absolute path of the file that is meant, whether or not it exists.
QString followLink(QString link, const QString& folder, const Loading& loading);

} // namespace pipelens
