#include "ui/paint/theme.h"

namespace pipelens {

Theme Theme::of(Kind kind, double scale) {
    // In the order of Ink: text, muted, grid; x, y, z; camera, selection, normal; body x, body z, nodes;
    // ghost, warning.
    constexpr std::array<QRgb, inkCount> onLight{0x1b2330, 0x566173, 0xcdd3dc, 0xd0222b, 0x14803c,
                                                 0x1f5fd6, 0x7a5200, 0xc4189a, 0x6d3fd1, 0xb38f00,
                                                 0x0092a8, 0x14a02e, 0x7b8494, 0xc2410c};
    constexpr std::array<QRgb, inkCount> onDark{0xf1f4f8, 0xaab4c3, 0x414957, 0xff6b6b, 0x51d77f,
                                                0x6ea8ff, 0xf0c060, 0xff6ee0, 0xb99cff, 0xffe11a,
                                                0x2ee6ff, 0x4ef060, 0x96a0b0, 0xffa04d};
    Theme theme{kind};
    theme.scale = scale;
    std::ranges::copy(kind == Kind::Light ? onLight : onDark, theme.inks.begin());
    switch (kind) {
    case Kind::Light: theme.paper = 0xe9eef5, theme.margin = 0xd5dce6, theme.wire = 0x1b2a44; break;
    case Kind::Dark: theme.paper = 0x1d222b, theme.margin = 0x12161c, theme.wire = 0xdfe7f3; break;
    case Kind::HighContrast:
        theme.paper = Qt::black, theme.margin = 0x262626, theme.wire = Qt::white;
        theme.inks[std::size_t(Ink::Text)] = theme.inks[std::size_t(Ink::Muted)] = Qt::white;
        theme.inks[std::size_t(Ink::Grid)] = 0x707070;
        break;
    }
    return theme;
}

QColor Theme::color(const Stroke& stroke) const {
    return stroke.color ? QColor(stroke.color->r, stroke.color->g, stroke.color->b) : color(stroke.ink);
}

QFont Theme::font(double size, bool bold) const {
    QFont type;
    type.setPixelSize(std::max(1, qRound(16 * size * scale)));
    type.setBold(bold);
    // Unhinted text keeps its shape and width when an export scales it.
    type.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off. In a PDF, they would keep a search from finding "buffer".
    type.setLetterSpacing(QFont::PercentageSpacing, 100);
    return type;
}

} // namespace pipelens
