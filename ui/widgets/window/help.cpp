#include "ui/widgets/window/help.h"

#include "core/io/translate.h"
#include "ui/widgets/controls/small_parts.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>

namespace pipelens {
namespace {

using ShortcutList = std::vector<std::pair<QString, QString>>;

void collectShortcuts(const QWidget& menu, ShortcutList& list) {
    for (const QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action))
            collectShortcuts(*inner, list);
        else if (!action->shortcut().isEmpty())
            list.emplace_back(action->shortcut().toString(QKeySequence::NativeText), action->iconText());
    }
}

} // namespace

void showShortcuts(QMainWindow& window) {
    ShortcutList list{{"←  →", Tr::tr("Previous or next stage")},
                      {Tr::tr("Click"), Tr::tr("Select a vertex or a face")},
                      {Tr::tr("Drag"), Tr::tr("Turn the object, or orbit in the stages before Screen")},
                      {Tr::tr("Right drag"), Tr::tr("Pan")},
                      {Tr::tr("Wheel"), Tr::tr("Zoom")},
                      {"W A S D  +  −", Tr::tr("Turn and zoom the panel that has the focus")},
                      {"Esc", Tr::tr("Leave presenter mode")}};
    collectShortcuts(*window.menuBar(), list);

    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setHorizontalSpacing(18);
    const int rows = (int(list.size()) + 1) / 2;
    for (int number = 0; number < int(list.size()); ++number) {
        auto* keys = new QLabel("<b>" + list[number].first.toHtmlEscaped() + "</b>");
        QLabel* meaning = plainLabel(list[number].second);
        meaning->setWordWrap(false);
        grid->addWidget(keys, number % rows, number / rows * 2, Qt::AlignRight);
        grid->addWidget(meaning, number % rows, number / rows * 2 + 1);
    }

    auto* dialog = new QDialog(&window);
    dialog->setObjectName("shortcutList");
    dialog->setWindowTitle(Tr::tr("Keys and mouse"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    stackIn(*dialog, {scrolling(sheet), buttons})->setContentsMargins(8, 8, 8, 8);
    dialog->resize((sheet->sizeHint() + QSize(48, 64)).boundedTo(window.size()));
    dialog->open();
}

void showAbout(QMainWindow& window) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Pipelens"),
                                "<h2>Pipelens " + QCoreApplication::applicationVersion() + "</h2>" +
                                    Tr::tr("See how a 3D mesh becomes pixels."),
                                QMessageBox::Close, &window);
    box->setInformativeText(Tr::tr("Built with Qt %1, GLM and tinygltf.").arg(qVersion()) + '\n' +
                            Tr::tr("The picture of the Earth is from NASA Visible Earth.") + '\n' +
                            Tr::tr("The Korean and Chinese translations are model-written."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace pipelens
