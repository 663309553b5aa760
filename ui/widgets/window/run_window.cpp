#include "ui/widgets/window/run_window.h"

#include "ui/widgets/window/sitting.h"

#include <QApplication>

namespace pipelens {

int runWindow(const QString& fileOrEmpty) {
    const Sitting sitting(fileOrEmpty);
    return QApplication::exec();
}

} // namespace pipelens
