#include "ui/widgets/controls/parameter_form.h"

#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/controls/parameter_control.h"

#include <QGridLayout>
#include <QLabel>

namespace pipelens {
namespace {

std::vector<const Parameter*> rowsOfKeys(const std::vector<const char*>& keys) {
    std::vector<const Parameter*> rows(keys.size());
    std::ranges::transform(keys, rows.begin(), [](const char* key) { return &parameter(key); });
    return rows;
}

} // namespace

ParameterForm::ParameterForm(Document& document, const std::vector<const char*>& keys, QWidget* parent)
    : ParameterForm(rowsOfKeys(keys), document, parent) {}

ParameterForm* ParameterForm::ofOwnRows(Document& document, std::vector<Parameter> rows) {
    const auto owned = std::make_shared<const std::vector<Parameter>>(std::move(rows));
    std::vector<const Parameter*> pointers(owned->size());
    std::ranges::transform(*owned, pointers.begin(), [](const Parameter& row) { return &row; });
    auto* form = new ParameterForm(pointers, document, nullptr);
    connect(form, &QObject::destroyed, [owned] {}); // the rows must outlive the controls
    return form;
}

ParameterForm::ParameterForm(const std::vector<const Parameter*>& rows, Document& document, QWidget* parent)
    : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0,
                                fontMetrics().horizontalAdvance(toQString(parameter("camera.near").label)));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    int line = 0;
    QHBoxLayout* halfFull = nullptr;
    for (const Parameter* each : rows) {
        const Parameter& row = *each;
        const ParameterControl control = makeParameterControl(document, row, *this);
        QLabel* label = nullptr;
        if (row.kind != Parameter::Kind::Switch) {
            label = new QLabel(toQString(row.label), this);
            label->setToolTip(toQString(row.help));
            label->setBuddy(control.field);
            grid->addWidget(label, line, 0);
            if (control.slider != nullptr) {
                grid->addWidget(control.slider, line, 1);
                grid->addWidget(control.field, line, 2);
            } else {
                grid->addWidget(control.field, line, 1, 1, 2);
            }
            ++line;
            halfFull = nullptr;
        } else if (const bool narrow = fontMetrics().horizontalAdvance(toQString(row.label)) <=
                                       fontMetrics().horizontalAdvance("Vertex numbers 0");
                   narrow && halfFull != nullptr) {
            std::exchange(halfFull, nullptr)->addWidget(control.field, 1);
        } else {
            auto* pair = new QHBoxLayout;
            pair->addWidget(control.field, 1);
            grid->addLayout(pair, line++, 0, 1, 3);
            halfFull = narrow ? pair : nullptr;
        }

        refreshers_.emplace_back([&document, &row, control, label] {
            const std::size_t object = document.selection().object;
            const bool applies = row.applies(document.draft(), object);
            for (QWidget* part : std::array<QWidget*, 3>{label, control.slider, control.field}) {
                if (part != nullptr)
                    part->setVisible(applies);
            }
            if (applies)
                control.display(row.get(document.draft(), object));
        });
    }

    for (const auto signal : {&Document::sceneChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, [this] {
            if (isVisible())
                refresh();
        });
    }
    refresh();
}

void ParameterForm::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ParameterForm::refresh() {
    for (const auto& refresher : refreshers_)
        refresher();
}

} // namespace pipelens
