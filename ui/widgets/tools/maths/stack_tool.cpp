// The selected object's transforms as a list to edit, and their product.
#include "core/io/translate.h"
#include "ui/paint/arithmetic_painter.h"
#include "ui/widgets/controls/parameter_form.h"
#include "ui/widgets/tools/maths/maths_tools.h"
#include "ui/widgets/tools/maths/object_chooser.h"
#include "ui/widgets/tools/maths/tool_parts.h"
#include "ui/widgets/tools/maths/transform_editor.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace pipelens {
namespace {

QString stackEntryText(const Factor& factor) {
    const Transform& step = factor.transform;
    const auto number = [](double value) { return QString::number(value + 0.0, 'g', 4).replace(u'-', u'−'); };
    const QString triple =
        QString("(%1, %2, %3)").arg(number(step.vector.x), number(step.vector.y), number(step.vector.z));
    const auto axis = coordinateAxisOf(step);
    // In the order of Transform::Kind.
    const std::array texts{
        Tr::tr("Translate %1").arg(triple), Tr::tr("Scale %1").arg(triple),
        Tr::tr("Rotate %1° about %2").arg(number(step.angle), axis ? QString(QChar('x' + *axis)) : triple),
        QString::fromStdString(step.order.name()) + ' ' + triple, Tr::tr("Matrix")};
    return QString::fromStdString(factor.name()) + "   " + texts[std::size_t(step.kind)];
}

class ModelMatrixView : public QWidget {
public:
    explicit ModelMatrixView(const Document& document) : document_(document) { setAccessibleName("M"); }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 6 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Arithmetic product{.rowVectors = document_.scene()->show.rowVectors};
        product.matrix = numberMatrix({}, document_.chain().models[document_.selection().object]);
        // The label above names it, so the empty caption may lie outside.
        figure_.layOut(product, rect().adjusted(0, -height() / 5, 0, 0), document_.theme());
        QPainter painter(this);
        figure_.paint(painter);
    }

private:
    const Document& document_;
    ArithmeticPainter figure_;
};

class StackTool : public ToolWidget {
public:
    explicit StackTool(Document& shown) : ToolWidget(shown) {
        QVBoxLayout* column = stackIn(*this, {});
        column->setSpacing(4);
        column->addWidget(new ObjectChooser(document));
        column->addWidget(stack_, 1);
        column->addWidget(problem_);
        column->addWidget(product_);
        column->addWidget(matrix_);
        column->addWidget(
            new ParameterForm(document, {"show.otherOrder", "camera.useView", "camera.projection"}));

        auto* inner = new QVBoxLayout(stack_);
        inner->setContentsMargins({});
        inner->setSpacing(4);
        list_->setObjectName("transformList");
        list_->setAccessibleName(Tr::tr("Transforms: the top one acts first"));
        list_->setToolTip(Tr::tr("Drag to reorder, or press Alt+Up and Alt+Down."));
        list_->setDragDropMode(QAbstractItemView::InternalMove);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        list_->setMinimumHeight(4 * fontMetrics().height() + 8);
        list_->installEventFilter(this);
        inner->addWidget(plainLabel(list_->accessibleName()));
        inner->addWidget(list_, 1);
        inner->addLayout(makeButtons());
        inner->addWidget(editor_);

        connect(list_, &QListWidget::currentRowChanged, this, [this] { showCurrent(); });
        connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            editSteps(Tr::tr("Switch a transform on or off"), list_->row(item), [&](auto& steps) {
                steps[list_->row(item)].enabled = item->checkState() == Qt::Checked;
            });
        });
        connect(list_->model(), &QAbstractItemModel::rowsMoved, this,
                [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                    moveStep(from, before > from ? before - 1 : before);
                });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
        const bool alt = key.keyboardModifiers().testFlag(Qt::AltModifier);
        QPushButton* button = key.key() == Qt::Key_Delete        ? remove_
                              : alt && key.key() == Qt::Key_Up   ? up_
                              : alt && key.key() == Qt::Key_Down ? down_
                                                                 : nullptr;
        if (button != nullptr)
            button->click();
        return button != nullptr;
    }

private:
    QLayout* makeButtons() {
        QPushButton* adder = menuButton(Tr::tr("Add"), "addTransform");
        const auto offer = [&](const QString& title, const Transform& step) {
            adder->menu()->addAction(title, this, [this, title, step] {
                const int last = list_->count();
                editSteps(title, last, [&](auto& steps) { steps.push_back(step); });
            });
        };
        offer(Tr::tr("Translate"), Transform::translate({1, 0, 0}));
        offer(Tr::tr("Scale"), Transform::scale(Vec3(0.5)));
        for (int axis = 0; axis < 3; ++axis)
            offer(Tr::tr("Rotate about %1").arg(QChar('x' + axis)), Transform::rotate(45, Mat3(1)[axis]));
        offer(Tr::tr("Euler angles"), Transform::euler(Vec3(0)));
        offer(Tr::tr("Matrix"), Transform::raw(Mat4(1)));
        for (const auto& [button, title] :
             {std::pair{up_, Tr::tr("Act earlier")}, {down_, Tr::tr("Act later")}}) {
            button->setAccessibleName(title);
            button->setToolTip(title);
        }
        auto* line = new QHBoxLayout;
        for (QPushButton* button : {adder, remove_, up_, down_})
            line->addWidget(button);
        return line;
    }

    /// Leaves `current` as the current row.
    void editSteps(const QString& title, int current,
                   const std::function<void(std::vector<Transform>&)>& change) {
        document.edit(title,
                      [&](Scene& scene) { change(scene.objects[document.selection().object].transforms); });
        list_->setCurrentRow(std::min(current, list_->count() - 1));
    }

    void moveStep(int from, int to) {
        editSteps(Tr::tr("Reorder"), to, [&](auto& steps) {
            const Transform moved = steps[from];
            steps.erase(steps.begin() + from);
            steps.insert(steps.begin() + to, moved);
        });
    }

    void removeStep() {
        const int row = list_->currentRow();
        editSteps(remove_->text(), row, [row](auto& steps) { steps.erase(steps.begin() + row); });
    }

    void showCurrent() {
        const int row = list_->currentRow();
        editor_->display(std::size_t(std::max(row, 0)));
        remove_->setEnabled(row >= 0);
        up_->setEnabled(row > 0);
        down_->setEnabled(row >= 0 && row + 1 < list_->count());
    }

    void refresh() override {
        const Scene& scene = document.draft();
        const std::size_t object = document.selection().object;
        // Ancestors' transforms come after the object's own, and are numbered with them.
        std::vector<Transform> steps = scene.objects[object].transforms;
        const int own = int(steps.size());
        if (const auto parent = document.scene()->parentOf(object))
            std::ranges::copy(document.scene()->transformsOf(*parent), std::back_inserter(steps));
        const std::vector<Factor> factors = factorsOf(steps);
        {
            const QSignalBlocker silence(list_);
            while (list_->count() > own)
                delete list_->takeItem(own);
            while (list_->count() < own)
                list_->addItem(QString());
            for (int row = 0; row < own; ++row) {
                list_->item(row)->setText(stackEntryText(factors[row]));
                list_->item(row)->setCheckState(steps[row].enabled ? Qt::Checked : Qt::Unchecked);
            }
            if (list_->currentRow() < 0)
                list_->setCurrentRow(0);
        }
        showCurrent();

        const bool hidden = document.view().hidden == Hidden::Order;
        stack_->setVisible(!hidden);
        matrix_->setVisible(!hidden);
        matrix_->update();
        product_->setText(
            QString::fromStdString("M = " + (hidden ? "?" : productText(factors, scene.show.rowVectors))));
        showWarning(*problem_, document.problem() ? toQString(document.problem()->cause) : QString(),
                    document.theme());
    }

    QWidget* stack_ = new QWidget;
    QListWidget* list_ = new QListWidget;
    QPushButton* remove_ = pushButton(Tr::tr("Remove"), "removeTransform", [this] { removeStep(); });
    QPushButton* up_ =
        pushButton("▲", "moveUp", [this] { moveStep(list_->currentRow(), list_->currentRow() - 1); });
    QPushButton* down_ =
        pushButton("▼", "moveDown", [this] { moveStep(list_->currentRow(), list_->currentRow() + 1); });
    TransformEditor* editor_ = new TransformEditor(document);
    QLabel* problem_ = namedLabel("stackProblem");
    QLabel* product_ = namedLabel("stackProduct");
    ModelMatrixView* matrix_ = new ModelMatrixView(document);
};

} // namespace

QWidget* makeStackTool(Document& document) {
    return new StackTool(document);
}

} // namespace pipelens
