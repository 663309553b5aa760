#include "tests/window/monkey/hands.h"

#include <QTest>
#include <QtWidgets>

namespace pipelens::test {
namespace {

bool isAnyOf(const QWidget& widget, std::initializer_list<const char*> classes) {
    return std::ranges::any_of(classes, [&](const char* name) { return widget.inherits(name); });
}

void collectControls(const QWidget& parent, QList<QWidget*>& controls) {
    for (QObject* child : parent.children()) {
        auto* widget = qobject_cast<QWidget*>(child);
        if (widget == nullptr || !widget->isVisible() || !widget->isEnabled() ||
            widget->testAttribute(Qt::WA_TransparentForMouseEvents) ||
            isAnyOf(*widget, {"QMenuBar", "QDialog", "QMenu", "QLabel", "QSizeGrip"}))
            continue;
        const qsizetype before = controls.size();
        if (!isAnyOf(*widget, {"QAbstractSpinBox", "QComboBox"}))
            collectControls(*widget, controls);
        const bool drawsItself = widget->focusPolicy() != Qt::NoFocus || widget->hasMouseTracking();
        if (isAnyOf(*widget, {"QAbstractButton", "QAbstractSlider", "QTabBar", "QAbstractItemView",
                              "QTextEdit", "QPlainTextEdit"}) ||
            (controls.size() == before && drawsItself && !parent.inherits("QAbstractScrollArea")))
            controls << widget;
    }
}

void sendMouse(QWidget& control, QEvent::Type type, QPoint at, Qt::MouseButton button,
               Qt::MouseButtons down) {
    QMouseEvent event(type, at, control.mapToGlobal(at), button, down, {});
    QApplication::sendEvent(&control, &event);
}

} // namespace

QList<QWidget*> usableControls(const QWidget& scope) {
    QList<QWidget*> controls;
    collectControls(scope, controls);
    return controls;
}

QString describe(const QObject& object) {
    QStringList words{object.metaObject()->className(), object.objectName()};
    if (object.objectName().isEmpty())
        words << object.property("accessibleName").toString() << object.property("text").toString().left(30);
    words.removeAll(QString());
    return words.join(' ');
}

QString Hands::numberFor(const QWidget& field) {
    // Millions of triangles are allowed, but would leave no time for anything else.
    if (field.objectName().endsWith("Segments"))
        return dice_.among({"0", "2", "3", "4", "7", "24", "150", "2.5", "-1", "100001", "x"});
    if (dice_.oneIn(4)) {
        // The checks take "nan" and "inf" for the program's own words, so these have capitals.
        return dice_.among({"0",   "-0",     "1e-300", "1e-12", "1e-9",      "1e-6",  "-1e-6", "1e6",
                            "1e9", "-1e9",   "1e15",   "-1e15", "1e308",     "1e999", "NaN",   "-INF",
                            "",    "abc",    "1,5",    "1,000", "−２",       "45°",   "90",    "-90",
                            "180", "179.99", "360",    "16384", "4294967296"});
    }
    return QString::number(dice_.oneIn(3) ? dice_.whole(-20, 200) : dice_.whole(-10, 40) / 10.0);
}

QString Hands::words() {
    return dice_.among<QString>({"", " ", "cube", "cube 2", "<b>&amp;%1</b>", "한국어 中文", "# a\n* b `c`",
                                 "a/b\\c:\"d\"", "0.5", "-3", "1e300", "1 2 3", "NaN", "void main() {}",
                                 QString(300, 'W')});
}

QPoint Hands::pointIn(const QWidget& control) {
    const QPoint at{int(dice_.below(control.width())), int(dice_.below(control.height()))};
    return dice_.oneIn(2) ? at : (at + control.rect().center()) / 2;
}

void Hands::type(QWidget& field, const QString& text) {
    note_("type \"" + text.left(30) + "\" into " + describe(field));
    const QPointer<QWidget> alive = &field;
    if (!isAnyOf(field, {"QTextEdit", "QPlainTextEdit"}) || dice_.oneIn(4))
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QKeyEvent keys(QEvent::KeyPress, text.isEmpty() ? Qt::Key_Delete : Qt::Key_unknown, {}, text);
    QApplication::sendEvent(&field, &keys);
    if (alive && !dice_.oneIn(8))
        QTest::keyClick(&field, Qt::Key_Return);
}

void Hands::pressKey(QWidget& control, std::initializer_list<Qt::Key> keys) {
    const Qt::Key key = dice_.among(keys);
    note_("press " + QKeySequence(key).toString() + " in " + describe(control));
    QKeyEvent press(QEvent::KeyPress, key, dice_.oneIn(5) ? Qt::ShiftModifier : Qt::NoModifier);
    QApplication::sendEvent(&control, &press);
}

void Hands::click(QWidget& control) {
    const auto* area = qobject_cast<QAbstractScrollArea*>(&control);
    const QPointer<QWidget> target = area != nullptr ? area->viewport() : &control;
    const QPoint at = pointIn(*target);
    const bool twice = dice_.oneIn(5);
    note_(QString("click %1 times at %2,%3 in ").arg(twice ? 2 : 1).arg(at.x()).arg(at.y()) +
          describe(control));
    for (const auto press : {QEvent::MouseButtonPress, QEvent::MouseButtonDblClick}) {
        if (target && (twice || press == QEvent::MouseButtonPress))
            sendMouse(*target, press, at, Qt::LeftButton, Qt::LeftButton);
        if (target && (twice || press == QEvent::MouseButtonPress))
            sendMouse(*target, QEvent::MouseButtonRelease, at, Qt::LeftButton, {});
    }
}

void Hands::grab(QWidget& control) {
    held_ = &control;
    pointer_ = pointIn(control);
    button_ = dice_.oneIn(5) ? Qt::RightButton : Qt::LeftButton;
    note_(QString("hold button %1 at %2,%3 in ").arg(int(button_)).arg(pointer_.x()).arg(pointer_.y()) +
          describe(control));
    sendMouse(control, QEvent::MouseButtonPress, pointer_, button_, button_);
}

void Hands::dragOn() {
    const int reach = dice_.among({8, 60, 60, 3000});
    pointer_ += QPoint{dice_.whole(-reach, reach), dice_.whole(-reach, reach)};
    note_(QString("drag to %1,%2").arg(pointer_.x()).arg(pointer_.y()));
    sendMouse(*held_, QEvent::MouseMove, pointer_, Qt::NoButton, button_);
    if (dice_.oneIn(2))
        letGo();
}

void Hands::letGo() {
    if (QWidget* control = std::exchange(held_, nullptr))
        sendMouse(*control, QEvent::MouseButtonRelease, pointer_, button_, {});
}

void Hands::turnWheel(QWidget& control) {
    const QPoint at = pointIn(control);
    const int angle = dice_.among({120, -120, 360, -360, 7, 0, 6000, -6000});
    note_(QString("wheel %1 in ").arg(angle) + describe(control));
    QWheelEvent wheel(at, control.mapToGlobal(at), {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&control, &wheel);
}

void Hands::useFreely(QWidget& control) {
    const int way = int(dice_.below(20));
    if (way < 7) {
        grab(control);
    } else if (way < 12) {
        click(control);
    } else if (way < 15) {
        turnWheel(control);
    } else if (way < 18) {
        pressKey(control, {Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Plus, Qt::Key_Minus,
                           Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End});
    } else if (const QPoint at = pointIn(control); way < 19) {
        note_("point at " + describe(control));
        sendMouse(control, QEvent::MouseMove, at, Qt::NoButton, {});
    } else {
        note_("ask for the menu of " + describe(control));
        QContextMenuEvent request(QContextMenuEvent::Mouse, at, control.mapToGlobal(at));
        QApplication::sendEvent(&control, &request);
    }
}

void Hands::use(QWidget& control) {
    const QPointer<QWidget> alive = &control;
    if (control.focusPolicy() != Qt::NoFocus)
        control.setFocus(Qt::MouseFocusReason); // finishes an entry elsewhere, which can change anything
    if (!alive || !control.isVisible() || !control.isEnabled())
        return;

    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        note_("push " + describe(control));
        button->click();
    } else if (auto* box = qobject_cast<QComboBox*>(&control)) {
        const int row = int(dice_.below(box->count()));
        note_("choose \"" + box->itemText(row) + "\" in " + describe(control));
        if (box->model()->flags(box->model()->index(row, 0)).testFlag(Qt::ItemIsEnabled)) {
            box->setCurrentIndex(row);
            if (alive)
                emit box->activated(row);
        }
    } else if (control.inherits("QAbstractSpinBox")) {
        if (dice_.oneIn(5))
            pressKey(control, {Qt::Key_Up, Qt::Key_Down});
        else
            type(control, numberFor(control));
    } else if (isAnyOf(control, {"QLineEdit", "QTextEdit", "QPlainTextEdit"})) {
        type(control, dice_.oneIn(3) ? numberFor(control) : words());
    } else if (isAnyOf(control, {"QAbstractItemView", "QTabBar"})) {
        // Dragging in these would start the system's drag and drop, which only a real mouse can end.
        if (dice_.oneIn(3))
            pressKey(control, {Qt::Key_Up, Qt::Key_Down, Qt::Key_End, Qt::Key_Home, Qt::Key_Space, Qt::Key_F2,
                               Qt::Key_Delete});
        else
            click(control);
    } else {
        useFreely(control);
    }
}

} // namespace pipelens::test
