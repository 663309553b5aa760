// What must hold whatever a user does. Each function returns what is wrong, or an empty string.
#pragma once

#include <QMap>
#include <QString>

class QWidget;

namespace pipelens {
class Document;
struct PanelPicture;
} // namespace pipelens

namespace pipelens::test {

/// An invalid scene, a selection that it does not have, or a matrix or view that is not finite.
QString flawIn(const Document& document);
/// NaN or infinity in a pass, or in the text and coordinates that are painted.
QString flawIn(const PanelPicture& picture);
QString flawInPaintingOf(QWidget& widget);

/// What the program holds on to.
struct Holdings {
    QMap<QString, int> objectsByClass;
    int objects = 0;
    double megabytes = 0; ///< allocated and not freed; 0 where the system does not tell

    static Holdings now(const Document& document);
};

} // namespace pipelens::test
