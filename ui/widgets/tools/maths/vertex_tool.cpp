// One vertex at every stage, and the matrices as they lie in memory.
#include "core/io/translate.h"
#include "core/teach/arithmetic/arithmetic.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/tools/maths/maths_tools.h"
#include "ui/widgets/tools/maths/readout.h"
#include "ui/widgets/tools/maths/tool_parts.h"
#include "ui/widgets/tools/tool_widget.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace pipelens {
namespace {

class VertexTool : public ToolWidget {
public:
    explicit VertexTool(Document& shown) : ToolWidget(shown) {
        QVBoxLayout* column = stackIn(*this, {});
        column->setSpacing(4);
        addLabelledLine(*column, Tr::tr("Vertex"), picker_);
        column->addWidget(stages_);
        connect(stages_, &QTableWidget::cellClicked, this,
                [this](int row) { document.goToStage(Stage(row)); });
        column->addWidget(new ParameterForm(document, {"api", "show.formulas", "show.rowVectors"}));

        matrix_->setObjectName("matrixChoice");
        matrix_->addItem("M", int(Stage::World));
        matrix_->addItem("V", int(Stage::View));
        matrix_->addItem("P", int(Stage::Clip));
        matrix_->addItem(Tr::tr("Viewport"), int(Stage::Screen));
        connect(matrix_, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        addLabelledLine(*column, Tr::tr("Sixteen floats of"), matrix_);
        for (Readout* memory : {rowMajor_, columnMajor_}) {
            column->addWidget(plainLabel(memory->accessibleName()));
            column->addWidget(memory);
        }

        addCopyAsCode(*copyMatrix_->menu(), document, [this] { return chosenMatrix(); });
        addCopyAsCode(*copyChain_->menu(), document, [] { return std::nullopt; });
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(copyMatrix_);
        buttons->addWidget(copyChain_);
        column->addLayout(buttons);
        column->addStretch();
    }

private:
    [[nodiscard]] Stage chosenMatrix() const { return Stage(matrix_->currentData().toInt()); }

    void refresh() override {
        picker_->refresh();
        showStages();
        showMemory();
        for (QPushButton* button : {copyMatrix_, copyChain_})
            button->setEnabled(document.view().hidden == Hidden::Nothing);
    }

    void showStages() {
        const ViewState& view = document.view();
        const Index vertex = view.selection.vertex.value_or(0);
        std::array<std::optional<Vec4>, stageCount> coordinates;
        if (vertex < document.object().mesh->vertexCount())
            coordinates =
                stageCoordinates(*document.scene(), document.chain(), view.selection.object, vertex);
        constexpr std::array inks{Ink::X, Ink::Y, Ink::Z, Ink::Text};
        for (int row = 0; row < stageCount; ++row) {
            const bool hidden = view.hidesVertexAt(Stage(row));
            const std::optional<Vec4>& at = coordinates[row];
            stages_->put(row, 0, toQString(stageTitle(Stage(row))), {}, Stage(row) == view.stage());
            for (int axis = 0; axis < 4; ++axis) {
                const std::string text = hidden ? "?" : at ? boardNumber((*at)[axis]) : "–";
                stages_->put(row, axis + 1, QString::fromStdString(text), document.theme().color(inks[axis]));
            }
        }
    }

    void showMemory() {
        const Scene& scene = *document.scene();
        const Mat4 matrix = stageMatrix(scene, document.chain(), document.selection().object, chosenMatrix())
                                .value_or(Mat4(1));
        const Mat4 written = scene.show.rowVectors ? glm::transpose(matrix) : matrix;
        const bool hidden = document.view().hidden == Hidden::Order && chosenMatrix() == Stage::World;
        for (Readout* memory : {rowMajor_, columnMajor_}) {
            for (int line = 0; line < 4; ++line) {
                const Vec4 floats = memory == rowMajor_ ? rowOf(written, line) : written[line];
                memory->put(line, 0, QString("[%1–%2]").arg(4 * line).arg(4 * line + 3),
                            document.theme().color(Ink::Muted));
                for (int index = 0; index < 4; ++index)
                    memory->put(line, index + 1,
                                QString::fromStdString(hidden ? "?" : boardNumber(floats[index])));
            }
        }
    }

    NumberPicker* picker_ = new NumberPicker(document, NumberPicker::Kind::Vertex);
    Readout* stages_ = new Readout("vertexStages", Tr::tr("The vertex at every stage"), stageCount, 5,
                                   {"", "x", "y", "z", "w"});
    QComboBox* matrix_ = new QComboBox;
    Readout* rowMajor_ = new Readout("rowMajor", Tr::tr("Row-major (C, NumPy)"), 4, 5);
    Readout* columnMajor_ = new Readout("columnMajor", Tr::tr("Column-major (OpenGL, GLM)"), 4, 5);
    QPushButton* copyMatrix_ = menuButton(Tr::tr("Copy matrix"), "copyMatrix");
    QPushButton* copyChain_ = menuButton(Tr::tr("Copy chain"), "copyChain");
};

} // namespace

QWidget* makeVertexTool(Document& document) {
    return new VertexTool(document);
}

} // namespace pipelens
