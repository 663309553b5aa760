// The colours, type and line weights of the pictures.
#pragma once

#include "core/pipeline/guides/guides.h"

#include <QColor>
#include <QFont>

namespace pipelens {

struct Theme {
    enum class Kind { Light, Dark, HighContrast };

    Kind kind = Kind::Light;
    QColor paper;  ///< behind the picture; transparent for a transparent export
    QColor margin; ///< round a letterboxed picture
    QColor wire;
    std::array<QColor, inkCount> inks;
    double scale = 1; ///< of type and lines: more for a presenter

    static Theme of(Kind kind, double scale = 1);

    [[nodiscard]] QColor color(Ink ink) const { return inks[std::size_t(ink)]; }
    [[nodiscard]] QColor color(const Stroke& stroke) const;
    [[nodiscard]] double lineWidth() const { return (kind == Kind::HighContrast ? 2.2 : 1.6) * scale; }
    /// `size` 1 is a label's. It is set in pixels, so that it is the same on every paint device.
    [[nodiscard]] QFont font(double size = 1, bool bold = false) const;

    bool operator==(const Theme&) const = default;
};

} // namespace pipelens
