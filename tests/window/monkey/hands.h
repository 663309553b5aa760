// Uses any control at random, knowing only its Qt class, so that a new tool is covered without a word here.
#pragma once

#include "tests/support/numbers.h"

#include <QPointer>
#include <QWidget>

#include <functional>

namespace pipelens::test {

/// The controls in `scope` that can be seen and used. A widget that draws itself counts as one.
QList<QWidget*> usableControls(const QWidget& scope);

QString describe(const QObject& object);

class Hands {
public:
    /// `note` hears of each deed before it is done.
    Hands(Dice& dice, std::function<void(const QString&)> note) : dice_(dice), note_(std::move(note)) {}

    void use(QWidget& control);
    /// A drag lasts for several actions, so that other things can happen in the middle of it.
    [[nodiscard]] bool dragging() const { return !held_.isNull(); }
    void dragOn();
    void letGo();

private:
    void type(QWidget& field, const QString& text);
    void pressKey(QWidget& control, std::initializer_list<Qt::Key> keys);
    void click(QWidget& control);
    void grab(QWidget& control);
    void turnWheel(QWidget& control);
    void useFreely(QWidget& control);
    QString numberFor(const QWidget& field);
    QString words();
    QPoint pointIn(const QWidget& control);

    Dice& dice_;
    std::function<void(const QString&)> note_;
    QPointer<QWidget> held_;
    Qt::MouseButton button_ = Qt::NoButton;
    QPoint pointer_;
};

} // namespace pipelens::test
