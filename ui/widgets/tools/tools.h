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
};

std::vector<Tool> tools();

} // namespace pipelens
