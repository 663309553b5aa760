#include "ui/widgets/tools/maths/transform_editor.h"

#include "core/io/translate.h"
#include "core/scene/euler_pose.h"
#include "core/scene/parameter_builder.h"
#include "core/teach/arithmetic/matrix_text.h"
#include "ui/widgets/controls/number_field.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/tools/maths/order_rows.h"
#include "ui/widgets/tools/maths/tool_parts.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace pipelens {

TransformEditor::TransformEditor(Document& document)
    : document_(document), form_(ParameterForm::ofOwnRows(document, rows())),
      matrixFields_(makeMatrixFields()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(form_);
    column->addWidget(matrixFields_);
}

const Transform* TransformEditor::stepOf(const Object& object) const {
    return step_ < object.transforms.size() ? &object.transforms[step_] : nullptr;
}

std::vector<Parameter> TransformEditor::rows() {
    using Kind = Transform::Kind;
    const auto read = [this](const Object& object) {
        return stepOf(object) != nullptr ? *stepOf(object) : Transform();
    };
    const auto is = [this](Kind kind) {
        return [this, kind](const Scene& scene, std::size_t object) {
            const Transform* step = stepOf(scene.objects[object]);
            return step != nullptr && step->kind == kind;
        };
    };
    ParameterTable table;
    // `field` leads from a transform to the number or vector that the row edits.
    const auto add = [&](const std::string& key, Kind kind, const Text& label, auto field) {
        using Field = std::remove_reference_t<decltype(field(std::declval<Transform&>()))>;
        return table
            .computed<Field>(
                key.c_str(), Parameter::Scope::Derived, label, label,
                [=](const Scene& scene, std::size_t object) {
                    Transform step = read(scene.objects[object]);
                    return Field(field(step));
                },
                [=, this](Scene& scene, std::size_t object, const Field& value) {
                    if (is(kind)(scene, object))
                        field(scene.objects[object].transforms[step_]) = value;
                })
            .when(is(kind));
    };
    for (const Kind kind : {Kind::Translate, Kind::Scale, Kind::Euler}) {
        for (int axis = 0; axis < 3; ++axis) {
            const std::string letter{char('x' + axis)};
            const auto component = [axis](Transform& step) -> double& { return step.vector[axis]; };
            if (kind == Kind::Translate)
                add("step.translate." + letter, kind, Text::verbatim(letter), component).slider(-10, 10);
            else if (kind == Kind::Scale)
                add("step.scale." + letter, kind, Text::verbatim(letter), component).slider(0.1, 3);
            else
                add("step.euler." + letter, kind, Text::verbatim(eulerSymbols[axis]), component)
                    .slider(-180, 180, "°");
        }
    }
    add("step.angle", Kind::Rotate, Text::tr("Angle"), [](Transform& step) -> double& {
        return step.angle;
    }).slider(-180, 180, "°");
    add("step.axis", Kind::Rotate, Text::tr("Axis"), [](Transform& step) -> Vec3& { return step.vector; });

    const auto setOrder = [this](Object& object, const EulerOrder& order) {
        if (stepOf(object) != nullptr)
            object.transforms[step_].order = order;
    };
    for (Parameter& row :
         eulerOrderRows([=](const Object& object) { return read(object).order; }, setOrder)) {
        row.key.insert(0, "step.");
        row.applies = is(Kind::Euler);
        table.rows.push_back(std::move(row));
    }
    return std::move(table.rows);
}

QWidget* TransformEditor::makeMatrixFields() {
    auto* fields = new QWidget;
    auto* grid = new QGridLayout(fields);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int index = 0; index < 16; ++index) {
        const int row = index / 4, column = index % 4;
        NumberField* field = entries_[index] = new NumberField;
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setObjectName(QString("step.matrix.%1%2").arg(row).arg(column));
        field->setAccessibleName(Tr::tr("Row %1, column %2").arg(row + 1).arg(column + 1));
        grid->addWidget(field, row, column);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, row, column](double value) {
            editMatrix([&](Mat4& matrix) { matrix[column][row] = value; });
        });
    }
    auto* paste = pushButton(Tr::tr("Paste"), "pasteMatrix", [this] { pasteMatrix(); });
    paste->setToolTip(Tr::tr("Takes rows of numbers, or a matrix in GLM, GLSL, NumPy, three.js or LaTeX."));
    grid->addWidget(paste, 4, 0, 1, 2);
    grid->addWidget(pushButton(Tr::tr("Transpose"), "transposeMatrix",
                               [this] { editMatrix([](Mat4& matrix) { matrix = glm::transpose(matrix); }); }),
                    4, 2, 1, 2);
    pasteProblem_ = namedLabel("pasteProblem");
    pasteProblem_->hide();
    grid->addWidget(pasteProblem_, 5, 0, 1, 4);
    return fields;
}

void TransformEditor::editMatrix(const std::function<void(Mat4&)>& change) {
    pasteProblem_->hide();
    document_.edit(Tr::tr("Matrix"), [&](Scene& scene) {
        Object& object = scene.objects[document_.selection().object];
        if (stepOf(object) != nullptr)
            change(object.transforms[step_].matrix);
    });
}

void TransformEditor::pasteMatrix() {
    const Result<Mat4> pasted = parseMatrix(QGuiApplication::clipboard()->text().toStdString());
    if (pasted)
        editMatrix([&](Mat4& matrix) { matrix = *pasted; });
    else
        showWarning(*pasteProblem_, toQString(pasted.problem()), document_.theme());
}

void TransformEditor::display(std::size_t step) {
    if (std::exchange(step_, step) != step) {
        document_.endGesture();
        pasteProblem_->hide();
        form_->refresh();
    }
    const Transform* shown = stepOf(document_.draft().objects[document_.selection().object]);
    const bool typed = shown != nullptr && shown->kind == Transform::Kind::Matrix;
    matrixFields_->setVisible(typed);
    for (int index = 0; index < 16 && typed; ++index)
        entries_[index]->display(shown->matrix[index % 4][index / 4]);
}

} // namespace pipelens
