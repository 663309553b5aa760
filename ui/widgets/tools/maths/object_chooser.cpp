#include "ui/widgets/tools/maths/object_chooser.h"

#include "core/io/translate.h"
#include "core/scene/hierarchy.h"
#include "core/scene/ready_made.h"
#include "ui/widgets/controls/number_field.h"
#include "ui/widgets/tools/maths/tool_parts.h"
#include "ui/widgets/window/shape_menu.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace pipelens {
namespace {

QComboBox* makeObjectList(const QString& name, const QString& title) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(4);
    leaveWheelToScrolling(*list);
    return list;
}

} // namespace

ObjectChooser::ObjectChooser(Document& shown)
    : ToolWidget(shown), objects_(makeObjectList("objectList", Tr::tr("Object"))),
      remove_(pushButton(Tr::tr("Remove"), "removeObject",
                         [this] {
                             document.edit(Tr::tr("Remove"),
                                           [this](Scene& scene) { removeObject(scene, selected_); });
                             document.select({document.selection().object});
                         })),
      name_(new QLineEdit), parent_(makeObjectList("objectParent", Tr::tr("Parent"))),
      nameProblem_(namedLabel("nameProblem")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    QPushButton* adder = menuButton(Tr::tr("Add"), "addObject");
    fillAddMenu(*adder->menu());
    auto* first = new QHBoxLayout;
    first->addWidget(objects_, 1);
    first->addWidget(adder);
    first->addWidget(remove_);
    column->addLayout(first);

    name_->setObjectName("objectName");
    QBoxLayout* second = addLabelledLine(*column, Tr::tr("Name"), name_);
    second->addWidget(new QLabel(parent_->accessibleName()));
    second->addWidget(parent_, 1);
    nameProblem_->hide();
    column->addWidget(nameProblem_);

    connect(objects_, &QComboBox::activated, this,
            [this](int object) { document.select({std::size_t(object)}); });
    connect(name_, &QLineEdit::editingFinished, this, [this] { rename(); });
    connect(parent_, &QComboBox::activated, this, [this] {
        const QVariant chosen = parent_->currentData();
        document.edit(parent_->accessibleName(), [&](Scene& scene) {
            setParentObject(scene, selected_,
                            chosen.isValid() ? std::optional<std::size_t>(chosen.toInt()) : std::nullopt);
        });
    });
}

void ObjectChooser::fillAddMenu(QMenu& menu) {
    fillShapeMenu(menu,
                  "stackAdd:", [this](const Shape& shape) { addObjectsOf(document, shapeScene(shape)); });
    menu.addSection(Tr::tr("Replace the scene"));
    menu.addAction(Tr::tr("Robot arm"), this, [this] { showScene(document, robotArmScene()); });
    menu.addAction(Tr::tr("Sun, earth and moon"), this, [this] { showScene(document, sunEarthMoonScene()); });
}

void ObjectChooser::rename() {
    if (!name_->isModified())
        return;
    name_->setModified(false);
    const std::string name = name_->text().trimmed().toStdString();
    const Text fault = nameFault(document.draft(), selected_, name);
    if (fault.empty())
        document.edit(name_->accessibleName(), [&](Scene& scene) { renameObject(scene, selected_, name); });
    name_->setText(QString::fromStdString(document.draft().objects[selected_].name));
    showWarning(*nameProblem_, toQString(fault), document.theme());
}

void ObjectChooser::refresh() {
    const Scene& scene = document.draft();
    decltype(listed_) family;
    family.reserve(scene.objects.size());
    for (const Object& object : scene.objects)
        family.emplace_back(object.name, object.parent);
    if (family == listed_ && selected_ == document.selection().object)
        return;
    listed_ = std::move(family);
    selected_ = document.selection().object;

    const std::vector<bool> possible = possibleParents(scene, selected_);
    objects_->clear();
    parent_->clear();
    parent_->addItem(Tr::tr("None"));
    for (std::size_t object = 0; object < listed_.size(); ++object) {
        const QString name = QString::fromStdString(listed_[object].first);
        objects_->addItem(name);
        if (possible[object])
            parent_->addItem(name, int(object));
    }
    objects_->setCurrentIndex(int(selected_));
    if (const auto parent = scene.parentOf(selected_))
        parent_->setCurrentIndex(parent_->findData(int(*parent)));
    name_->setText(objects_->currentText());
    nameProblem_->hide();
    remove_->setEnabled(listed_.size() > 1);
}

} // namespace pipelens
