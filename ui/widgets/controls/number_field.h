#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace pipelens {

/// A number as people type it: with a decimal point or comma, either minus sign, an exponent or a degree
/// sign. "1,000" could be either of two numbers, so it is none.
std::optional<double> parseTypedNumber(const QString& text);

/// `value` with that many significant digits.
double roundToDigits(double value, int digits);

/// Keeps the wheel for scrolling until the control has been given the focus.
void leaveWheelToScrolling(QWidget& control);

/// A spin box that keeps and shows every digit that was typed. Only computed values are shown shortened, and
/// showing never changes them. `valueChanged` comes when an entry is finished, not with every key.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    void setUnit(const QString& unit) { unit_ = unit; }
    void setWholeNumbers(bool whole) { whole_ = whole; }
    /// Shows a value without a signal, unless the user is in the middle of typing another.
    void display(double number);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    void stepBy(int steps) override;

protected:
    bool event(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    [[nodiscard]] QString textFromValue(double number) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& cursor) const override;
    void fixup(QString& text) const override;

private:
    void makeRoom();

    int longTextWidth_ = 0;
    QString unit_;
    bool whole_ = false;
    mutable double typed_ = 0;
};

} // namespace pipelens
