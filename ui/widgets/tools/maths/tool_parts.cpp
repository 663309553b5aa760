#include "ui/widgets/tools/maths/tool_parts.h"

#include "core/io/translate.h"
#include "core/teach/arithmetic/code_export.h"
#include "ui/widgets/controls/number_field.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace pipelens {

QPushButton* menuButton(const QString& text, const QString& name) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setMenu(new QMenu(button));
    return button;
}

QBoxLayout* addLabelledLine(QBoxLayout& column, const QString& label, QWidget* control) {
    auto* line = new QHBoxLayout;
    auto* name = new QLabel(label);
    name->setBuddy(control);
    control->setAccessibleName(label);
    line->addWidget(name);
    line->addWidget(control, 1);
    column.addLayout(line);
    return line;
}

NumberPicker::NumberPicker(Document& document, Kind kind) : document_(document), kind_(kind) {
    setObjectName(kind == Kind::Vertex ? "vertexNumber" : "faceNumber");
    setSpecialValueText(Tr::tr("0, by default"));
    setKeyboardTracking(false);
    leaveWheelToScrolling(*this);
    connect(this, &QSpinBox::valueChanged, this, [this](int number) {
        Selection selection = document_.selection();
        (kind_ == Kind::Vertex ? selection.vertex : selection.face) =
            number < 0 ? std::nullopt : std::optional<Index>(number);
        document_.select(selection);
    });
}

void NumberPicker::refresh() {
    const Mesh& mesh = *document_.object().mesh;
    const auto picked = kind_ == Kind::Vertex ? document_.selection().vertex : document_.selection().face;
    const int last = int(kind_ == Kind::Vertex ? mesh.vertexCount() : mesh.faceCount()) - 1;
    const int number = picked ? int(*picked) : -1;
    // Setting either again would wipe a number that is being typed while the object spins.
    const QSignalBlocker silence(this);
    if (minimum() != -1 || maximum() != last)
        setRange(-1, last);
    if (value() != number)
        setValue(number);
}

void addCopyAsCode(QMenu& menu, Document& document, const std::function<std::optional<Stage>()>& stage) {
    for (std::size_t index = 0; index < notationNames.size(); ++index) {
        menu.addAction(notationNames[index], &document, [&document, stage, notation = Notation(index)] {
            const Scene& scene = *document.scene();
            const std::optional<Stage> one = stage();
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(one ? matrixAsCode(scene, document.selection().object, *one, notation)
                                           : chainAsCode(scene, document.selection(), notation)));
            emit document.messagePosted(Tr::tr("Copied as %1.").arg(notationNames[std::size_t(notation)]));
        });
    }
}

} // namespace pipelens
