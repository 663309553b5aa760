#include "ui/widgets/controls/parameter_control.h"

#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/controls/number_field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPushButton>
#include <QSlider>

namespace pipelens {
namespace {

/// A slider's notches, each a round number.
class SliderScale {
public:
    explicit SliderScale(const Parameter& row)
        : range_(row.slider), logarithmic_(row.logarithmic), whole_(row.kind == Parameter::Kind::Integer) {
        if (!whole_ && usable())
            step_ = std::pow(10.0, std::floor(std::log10((range_.max - range_.min) / 90)));
    }

    [[nodiscard]] bool usable() const { return range_.max > range_.min; }
    [[nodiscard]] double step() const { return whole_ || usable() ? step_ : 0.1; }
    [[nodiscard]] int notchOf(double value) const {
        value = std::clamp(value, range_.min, range_.max);
        return int(std::lround(logarithmic_ ? logNotches * std::log(value / range_.min) / logSpan()
                                            : value / step_));
    }
    [[nodiscard]] double valueAt(int notch) const {
        if (!logarithmic_)
            return roundToDigits(notch * step_, 12);
        const double value = range_.min * std::exp(logSpan() * notch / logNotches);
        return whole_ ? std::round(value) : roundToDigits(value, value < 1 || value >= 20 ? 2 : 3);
    }

private:
    static constexpr int logNotches = 300;
    [[nodiscard]] double logSpan() const { return std::log(range_.max / range_.min); }

    Range range_;
    bool logarithmic_;
    bool whole_;
    double step_ = 1;
};

void setInOneStep(Document& document, const Parameter& row, const Value& value) {
    document.set(row, value);
    document.endGesture();
}

NumberField* makeRowField(Document& document, const Parameter& row, QWidget& parent) {
    auto* field = new NumberField(&parent);
    field->setUnit(QString::fromUtf8(row.unit));
    field->setWholeNumbers(row.kind == Parameter::Kind::Integer);
    field->setRange(row.limit.min, row.limit.max);
    QObject::connect(field, &QAbstractSpinBox::editingFinished, &document, &Document::endGesture);
    return field;
}

ParameterControl numberControl(Document& document, const Parameter& row, QWidget& parent) {
    const bool whole = row.kind == Parameter::Kind::Integer;
    const auto set = [&document, &row, whole](double number) {
        document.set(row, whole ? Value(int(number)) : Value(number));
    };
    const SliderScale scale(row);
    QSlider* slider = scale.usable() ? new QSlider(Qt::Horizontal, &parent) : nullptr;
    NumberField* field = makeRowField(document, row, parent);
    field->setSingleStep(scale.step());
    if (row.logarithmic && !whole)
        field->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    QObject::connect(field, &QDoubleSpinBox::valueChanged, &document, set);

    if (slider != nullptr) {
        slider->setRange(scale.notchOf(row.slider.min), scale.notchOf(row.slider.max));
        leaveWheelToScrolling(*slider);
        QObject::connect(slider, &QSlider::valueChanged, &document,
                         [=](int notch) { set(scale.valueAt(notch)); });
        QObject::connect(slider, &QSlider::sliderReleased, &document, &Document::endGesture);
    }
    return {field, slider, [=](const Value& value) {
                const double number = whole ? std::get<int>(value) : std::get<double>(value);
                field->display(number);
                if (slider != nullptr && scale.valueAt(slider->value()) != number) {
                    const QSignalBlocker silence(slider);
                    slider->setValue(scale.notchOf(number));
                }
            }};
}

ParameterControl vectorControl(Document& document, const Parameter& row, QWidget& parent) {
    auto* box = new QWidget(&parent);
    auto* layout = new QHBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    std::array<NumberField*, 3> fields{};
    for (int axis = 0; axis < 3; ++axis) {
        const QString name(QChar('x' + axis));
        NumberField* field = fields[axis] = makeRowField(document, row, *box);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setObjectName(QString::fromStdString(row.key) + '.' + name);
        field->setAccessibleName(toQString(row.label) + ' ' + name);
        field->setToolTip(name + ": " + toQString(row.help));
        layout->addWidget(field, 1);
        QObject::connect(
            field, &QDoubleSpinBox::valueChanged, &document, [&document, &row, axis](double number) {
                Vec3 vector = std::get<Vec3>(row.get(document.draft(), document.selection().object));
                vector[axis] = number;
                document.set(row, vector);
            });
    }
    box->setFocusProxy(fields[0]);
    return {box, nullptr, [=](const Value& value) {
                for (int axis = 0; axis < 3; ++axis)
                    fields[axis]->display(std::get<Vec3>(value)[axis]);
            }};
}

ParameterControl colorControl(Document& document, const Parameter& row, QWidget& parent) {
    const auto asColor = [](const Value& value) {
        const Rgba bytes = Rgba::of(std::get<Vec3>(value));
        return QColor(bytes.r, bytes.g, bytes.b);
    };
    auto* button = new QPushButton(&parent);
    QObject::connect(button, &QPushButton::clicked, &document, [&document, &row, button, asColor] {
        auto* dialog =
            new QColorDialog(asColor(row.get(document.draft(), document.selection().object)), button);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(
            dialog, &QColorDialog::colorSelected, &document, [&document, &row](const QColor& color) {
                setInOneStep(document, row, Vec3(color.red(), color.green(), color.blue()) / 255.0);
            });
        dialog->open();
    });
    return {button, nullptr, [=](const Value& value) {
                const QColor color = asColor(value);
                if (button->text() == color.name())
                    return;
                QPixmap swatch(32, 32);
                swatch.fill(color);
                button->setIcon(swatch);
                button->setText(color.name());
            }};
}

ParameterControl choiceControl(Document& document, const Parameter& row, QWidget& parent) {
    auto* box = new QComboBox(&parent);
    for (const Choice& choice : row.choices)
        box->addItem(toQString(choice.label), QString(choice.key));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    leaveWheelToScrolling(*box);
    const auto display = [box](const Value& value) {
        const QSignalBlocker silence(box);
        box->setCurrentIndex(std::get<int>(value));
    };
    QObject::connect(box, &QComboBox::currentIndexChanged, &document, [&document, &row, display](int index) {
        setInOneStep(document, row, index);
        display(row.get(document.draft(), document.selection().object)); // a file has yet to be chosen
    });
    return {box, nullptr, display};
}

ParameterControl switchControl(Document& document, const Parameter& row, QWidget& parent) {
    auto* box = new QCheckBox(toQString(row.label), &parent);
    QObject::connect(box, &QCheckBox::toggled, &document,
                     [&document, &row](bool on) { setInOneStep(document, row, on); });
    return {box, nullptr, [box](const Value& value) {
                const QSignalBlocker silence(box);
                box->setChecked(std::get<bool>(value));
            }};
}

} // namespace

ParameterControl makeParameterControl(Document& document, const Parameter& row, QWidget& parent) {
    // In the order of Parameter::Kind.
    constexpr std::array makers{switchControl, numberControl, numberControl,
                                vectorControl, colorControl,  choiceControl};
    ParameterControl control = makers[std::size_t(row.kind)](document, row, parent);
    const QString key = QString::fromStdString(row.key);
    for (QWidget* part : {control.field, control.slider}) {
        if (part == nullptr)
            continue;
        part->setObjectName(part == control.field ? key : key + ".slider");
        part->setAccessibleName(toQString(row.label));
        part->setToolTip(toQString(row.help));
    }
    return control;
}

} // namespace pipelens
