#include "tests/support/paths.h"

#include <QFileInfo>

namespace pipelens::test {

QString dataFile(const QString& name) {
    return PIPELENS_SOURCE_DIR "/tests/data/" + name;
}

QString classroomModel(const QString& name) {
    const QString path =
        qEnvironmentVariable("PIPELENS_MODELS", PIPELENS_SOURCE_DIR "/../shared/models") + '/' + name;
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace pipelens::test
