#include "ui/widgets/window/appearance.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace pipelens {
namespace {

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < 128;
}

/// Fusion, the one style that obeys the palette on every system.
class ClassroomStyle : public QProxyStyle {
public:
    ClassroomStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }

    /// Korean and Chinese fonts ask for taller lines than their letters need, which would crowd the dock.
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        QSize tight = contents;
        if (type == CT_CheckBox || type == CT_MenuBarItem)
            tight.setHeight(std::min(contents.height(), option->fontMetrics.height()));
        return QProxyStyle::sizeFromContents(type, option, tight, widget);
    }

    /// Fusion's buttons on a dock's title are black. These are of a grey that shows in every theme.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (icon != SP_TitleBarCloseButton && icon != SP_TitleBarNormalButton)
            return QProxyStyle::standardIcon(icon, option, widget);
        QPixmap sign(48, 48);
        sign.fill(Qt::transparent);
        QPainter painter(&sign);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0x7b8494), 7));
        if (icon == SP_TitleBarCloseButton)
            painter.drawLines(QList<QLine>{{6, 6, 42, 42}, {42, 6, 6, 42}});
        else
            painter.drawRect(6, 6, 36, 36);
        painter.end();
        return sign;
    }

    /// A slider's handle has the buttons' colour, which is lost on a dark window.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control != CC_Slider || slider == nullptr || !isDark(option->palette)) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        QStyleOptionSlider lighter = *slider;
        lighter.palette.setBrush(QPalette::Button, option->palette.placeholderText());
        QProxyStyle::drawComplexControl(control, &lighter, painter, widget);
    }

    /// The tab in front gets a bar, as its shade alone cannot be told from afar.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected))
            painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 3)),
                              option->palette.highlight());
    }

    /// Fusion outlines things in a darker shade of the window, which cannot be seen on a dark one.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element == PE_IndicatorCheckBox || element == PE_PanelButtonCommand) &&
            isDark(option->palette)) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette widgetPalette(const Theme& theme) {
    struct Shades {
        QRgb window, base, alternate, button, heading, line, highlight, onHighlight;
    };
    // In the order of Theme::Kind.
    constexpr std::array<Shades, 3> kinds{
        {{0xf4f6f9, 0xffffff, 0xf3f6fa, 0xf6f7fa, 0xe0e6ee, 0xc3ccd9, 0x1f5fd6, 0xffffff},
         {0x282e39, 0x181c23, 0x20252e, 0x414a5a, 0x39414f, 0x566073, 0x6ea8ff, 0x0b1220},
         {0x000000, 0x202020, 0x101010, 0x282828, 0x383838, 0x808080, 0xffe11a, 0x000000}}};
    const Shades& shades = kinds[std::size_t(theme.kind)];
    QPalette palette{QColor(shades.button), QColor(shades.window)};
    const auto paint = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    paint({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText},
          theme.color(Ink::Text));
    paint({QPalette::PlaceholderText}, Theme::of(std::min(theme.kind, Theme::Kind::Dark))
                                           .color(Ink::Muted)); // never the colour of what is typed
    paint({QPalette::Base, QPalette::ToolTipBase}, shades.base);
    paint({QPalette::AlternateBase}, shades.alternate);
    paint({QPalette::Midlight}, shades.heading);
    paint({QPalette::Mid}, shades.line);
    paint({QPalette::Highlight, QPalette::Link, QPalette::LinkVisited}, shades.highlight);
    paint({QPalette::HighlightedText}, shades.onHighlight);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, theme.color(Ink::Ghost));
    return palette;
}

} // namespace

void applyAppearance(const Theme& theme) {
    if (dynamic_cast<ClassroomStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new ClassroomStyle);
    // Qt 6.4 never frees the names under which the style has cached a control's looks, one for each size and
    // palette.
    QPixmapCache::setCacheLimit(0);
    QApplication::setPalette(widgetPalette(theme));
    QToolTip::setPalette(QApplication::palette());

    // Controls grow less than the pictures' labels, so that the pictures keep their room.
    QFont type = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    type.setPointSizeF(std::max(type.pointSizeF(), 10.0) * (1 + (theme.scale - 1) / 2));
    if (type != QApplication::font())
        QApplication::setFont(type);
}

} // namespace pipelens
