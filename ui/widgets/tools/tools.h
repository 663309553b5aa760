// The docks that the View menu or a lesson can open.
#pragma once

#include <QString>

#include <vector>

class QWidget;

namespace pipelens {

class Document;

struct Tool {
    QString id; ///< as lessons spell it
    QString title;
    QWidget* (*make)(Document&);
    void (*leave)(Document&) = nullptr; ///< ends what only the tool can end, when the user closes it
};

std::vector<Tool> tools();

} // namespace pipelens
