#include "core/io/lesson/object_names.h"

#include <QCoreApplication>

namespace pipelens {
namespace {

// The list is for the tool that collects phrases to translate.
[[maybe_unused]] constexpr std::array objectNames{QT_TRANSLATE_NOOP("ObjectName", "Earth"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "at 2"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "at 4"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "at 6"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "at 8"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "ball"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "behind"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "blue"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "box"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "cube"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "die"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "face"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "far cube"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "floor"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "forearm"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "from behind"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "from the front"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "front"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "hand"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "image"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "map"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "near cube"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "orange"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "ring"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "sphere"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "tetrahedron"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "torus"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "triangle"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "upper arm"),
                                                  QT_TRANSLATE_NOOP("ObjectName", "vectors")};

} // namespace

void translateObjectNames(Scene& scene) {
    for (Object& object : scene.objects) {
        for (std::string* name : {&object.name, &object.parent})
            *name = QCoreApplication::translate("ObjectName", name->c_str()).toStdString();
    }
}

} // namespace pipelens
