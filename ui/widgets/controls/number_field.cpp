#include "ui/widgets/controls/number_field.h"

#include "core/io/translate.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolTip>

#include <cfloat>
#include <cmath>

namespace pipelens {
namespace {

bool isCommand(const QKeyEvent& press) {
    const int key = press.key();
    return (press.modifiers().testFlag(Qt::ControlModifier) && key >= Qt::Key_A && key <= Qt::Key_Z) ||
           (key >= Qt::Key_F1 && key <= Qt::Key_F12) || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
}

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

std::optional<double> parseTypedNumber(const QString& text) {
    static const QRegularExpression thousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    // The compatibility form turns the full-width digits of Chinese and Korean keyboards into plain ones.
    QString plain = text.normalized(QString::NormalizationForm_KC);
    plain = plain.remove(u'°').replace(u'−', u'-').replace(u'。', u'.').trimmed();
    if (thousands.match(plain).hasMatch())
        return std::nullopt;
    bool read = false;
    const double number = plain.replace(u',', u'.').toDouble(&read);
    return read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

double roundToDigits(double value, int digits) {
    return QString::number(value, 'g', digits).toDouble();
}

void leaveWheelToScrolling(QWidget& control) {
    control.setFocusPolicy(Qt::StrongFocus);
    control.installEventFilter(new WheelGuard(&control));
}

NumberField::NumberField(QWidget* parent) : QDoubleSpinBox(parent) {
    setDecimals(DBL_MAX_10_EXP + DBL_DIG); // a spin box rounds its value to its decimals
    setRange(-1e15, 1e15);
    setSingleStep(0.1);
    setKeyboardTracking(false);
    setAlignment(Qt::AlignRight);
    leaveWheelToScrolling(*this);
    connect(this, &QDoubleSpinBox::valueChanged, this, &NumberField::makeRoom);
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] { lineEdit()->setModified(false); });
}

void NumberField::display(double number) {
    if (number == value() || (hasFocus() && lineEdit()->isModified()))
        return;
    const QSignalBlocker silence(this);
    setValue(number);
    makeRoom();
}

void NumberField::makeRoom() {
    // Short values leave the width alone, so that the slider beside the field keeps still.
    const QString shown = textFromValue(value());
    const int wanted = shown.size() > 7 ? fontMetrics().horizontalAdvance(shown.left(18)) : 0;
    if (std::exchange(longTextWidth_, wanted) != wanted)
        updateGeometry();
}

QSize NumberField::sizeHint() const {
    return minimumSizeHint().expandedTo({longTextWidth_ + 28, 0});
}

QSize NumberField::minimumSizeHint() const {
    const int frame = buttonSymbols() == NoButtons ? 10 : 26;
    return {fontMetrics().horizontalAdvance("-000.0°") + frame, fontMetrics().height() + 7};
}

void NumberField::stepBy(int steps) {
    interpretText();
    const double shown = parseTypedNumber(cleanText()).value_or(value());
    double step = singleStep();
    if (stepType() == AdaptiveDecimalStepType && shown != 0)
        step = std::pow(10.0, std::floor(std::log10(std::abs(shown))) - 1);
    setValue(roundToDigits(shown + steps * step, 12));
    selectAll();
}

bool NumberField::event(QEvent* event) {
    // Once an entry is finished, Undo and Redo are the scene's again.
    if (event->type() == QEvent::ShortcutOverride && !lineEdit()->isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    const bool handled = QDoubleSpinBox::event(event);
    // A command such as Save must see the number that is being typed.
    if (event->type() == QEvent::ShortcutOverride && !event->isAccepted() && lineEdit()->isModified() &&
        isCommand(*static_cast<QKeyEvent*>(event))) {
        interpretText();
        lineEdit()->setModified(false);
    }
    return handled;
}

// Qt would enter what was typed. But an undo may be what hides the field, and an edit then would end the
// redoing.
void NumberField::hideEvent(QHideEvent* event) {
    const QSignalBlocker silence(this);
    const double entered = value();
    QDoubleSpinBox::hideEvent(event);
    setValue(entered);
    lineEdit()->setModified(false);
}

QString NumberField::textFromValue(double number) const {
    const bool computed = number != typed_ && roundToDigits(number, 10) != number;
    if (computed && std::abs(number) < 1e-12)
        number = 0;
    else if (computed)
        number = std::abs(number) >= 10 || !unit_.isEmpty() ? std::round(number * 10) / 10
                                                            : roundToDigits(number, 3);
    const bool plain = number == 0 || (std::abs(number) >= 1e-5 && std::abs(number) < 1e7);
    return QString::number(number + 0.0, plain ? 'f' : 'g', QLocale::FloatingPointShortest) + unit_;
}

double NumberField::valueFromText(const QString& text) const {
    if (text == textFromValue(value()) && !lineEdit()->isModified())
        return value();
    typed_ = parseTypedNumber(text).value_or(value());
    return typed_;
}

QValidator::State NumberField::validate(QString& text, int& /*cursor*/) const {
    const auto number = parseTypedNumber(text);
    const bool fits =
        number && *number >= minimum() && *number <= maximum() && (!whole_ || *number == std::round(*number));
    return fits ? QValidator::Acceptable : QValidator::Intermediate;
}

void NumberField::fixup(QString& /*text*/) const {
    const QString rule = whole_             ? Tr::tr("Enter a whole number from %1 to %2.")
                         : maximum() < 1e15 ? Tr::tr("Enter a number from %1 to %2.")
                                            : QString();
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), rule.isEmpty()
                                                             ? Tr::tr("Enter a number such as 1000 or -2.5.")
                                                             : rule.arg(minimum()).arg(maximum()));
}

} // namespace pipelens
