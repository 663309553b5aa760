#include "ui/widgets/window/docks.h"

#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/widgets/controls/section.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/window/properties.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QTabBar>

namespace pipelens {
namespace {

int dockColumnWidth(const Theme& theme) {
    return int(344 * (1 + (theme.scale - 1) / 2));
}

} // namespace

bool Docks::Entry::open() const {
    return dock != nullptr && !dock->isHidden();
}

Docks::Docks(Document& document, QMainWindow& window) : document_(document), window_(window) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::TopRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    entries_.push_back({{"properties", Tr::tr("Properties"), makeProperties}});
    for (const Tool& tool : tools())
        entries_.push_back({tool});
    for (Entry& entry : entries_) {
        entry.action = new QAction(entry.tool.title, this);
        entry.action->setObjectName("tool." + entry.tool.id);
        entry.action->setCheckable(true);
        connect(entry.action, &QAction::triggered, this, [this, &entry] {
            // One that is open behind another tab comes to the front.
            if (entry.open() && entry.content->isVisible())
                entry.dock->close();
            else
                show(entry.tool.id);
            entry.action->setChecked(entry.open());
        });
    }
    entries_.front().action->setShortcut(Qt::Key_F4);
    show("properties");
    fitColumn();

    connect(&document, &Document::toolRequested, this, &Docks::show);
    connect(&document, &Document::controlRequested, this, &Docks::reveal);
    connect(&document, &Document::themeChanged, this, &Docks::fitColumn);
    connect(&document, &Document::sceneChanged, this, [this, told = false]() mutable {
        const bool tell = document_.problem() && !entries_.front().content->isVisible();
        if (std::exchange(told, tell) || tell)
            emit document_.messagePosted(tell ? problemSentence(*document_.problem()) : QString());
    });
}

bool Docks::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    for (const Entry& entry : entries_) {
        if (entry.dock == watched && entry.tool.leave != nullptr)
            entry.tool.leave(document_);
    }
    return false;
}

void Docks::make(Entry& entry) {
    entry.dock = new QDockWidget(entry.tool.title, &window_);
    entry.dock->setObjectName("dock." + entry.tool.id);
    entry.dock->installEventFilter(this);
    entry.content = entry.tool.make(document_);
    entry.dock->setWidget(scrolling(entry.content));
    // Qt moves a dock behind a tab off the screen without hiding it, and a tool works until it is hidden.
    connect(entry.dock, &QDockWidget::visibilityChanged, entry.content, &QWidget::setVisible);
    connect(entry.dock->toggleViewAction(), &QAction::toggled, entry.action, &QAction::setChecked);
    place(entry);
}

void Docks::place(const Entry& entry) {
    const auto neighbour = std::ranges::find_if(entries_, [&](const Entry& other) {
        return &other != &entry && other.dock != nullptr && !other.dock->isFloating() &&
               window_.dockWidgetArea(other.dock) == Qt::RightDockWidgetArea;
    });
    window_.addDockWidget(Qt::RightDockWidgetArea, entry.dock);
    if (neighbour != entries_.end())
        window_.tabifyDockWidget(neighbour->dock, entry.dock);
}

void Docks::fitColumn() {
    for (const Entry& entry : entries_) {
        if (entry.open() && window_.dockWidgetArea(entry.dock) == Qt::RightDockWidgetArea)
            window_.resizeDocks({entry.dock}, {dockColumnWidth(document_.theme())}, Qt::Horizontal);
    }
}

void Docks::show(const QString& id) {
    if (id == "faces") {
        show("properties");
        return;
    }
    const auto entry = std::ranges::find_if(entries_, [&](const Entry& each) { return each.tool.id == id; });
    if (entry == entries_.end())
        return;
    const bool columnWasEmpty = std::ranges::none_of(entries_, &Entry::open);
    if (entry->dock == nullptr)
        make(*entry);
    entry->dock->show();
    // A dock becomes a tab when the window is next laid out, and only a tab can be raised.
    window_.layout()->activate();
    // With many tools open, names cut to a letter each would be no use; the tabs scroll instead.
    for (QTabBar* tabs : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        tabs->setElideMode(Qt::ElideNone);
    entry->dock->raise();
    entry->content->show();
    entry->action->setChecked(true);
    if (columnWasEmpty)
        fitColumn();
}

void Docks::showOnly(const QStringList& ids) {
    show("properties");
    for (const QString& id : ids)
        show(id);
    for (const Entry& entry : entries_) {
        if (entry.open() && &entry != &entries_.front() && !ids.contains(entry.tool.id))
            entry.dock->hide();
    }
}

void Docks::hideProperties() {
    entries_.front().dock->hide();
}

QStringList Docks::openTools() const {
    QStringList ids;
    for (const Entry& entry : entries_) {
        if (entry.open() && &entry != &entries_.front())
            ids << entry.tool.id;
    }
    return ids;
}

void Docks::reveal(const QString& key) {
    for (const bool inFront : {true, false}) {
        for (const Entry& entry : entries_) {
            if (entry.content == nullptr || (inFront && !entry.content->isVisible()))
                continue;
            if (auto* control = entry.content->findChild<QWidget*>(key)) {
                show(entry.tool.id);
                revealControl(*control);
                return;
            }
        }
    }
}

QList<QAction*> Docks::actions() const {
    QList<QAction*> list;
    for (const Entry& entry : entries_)
        list << entry.action;
    return list;
}

QVariantMap Docks::save() const {
    return {{"tools", openTools()}, {"places", window_.saveState()}};
}

void Docks::restore(const QVariantMap& saved) {
    for (const QString& id : saved.value("tools").toStringList())
        show(id);
    window_.restoreState(saved.value("places").toByteArray());
}

void Docks::resetLayout() {
    for (const Entry& entry : entries_) {
        if (entry.dock != nullptr) {
            entry.dock->setFloating(false);
            window_.removeDockWidget(entry.dock);
        }
    }
    for (const Entry& entry : entries_) {
        if (entry.dock != nullptr)
            place(entry);
    }
    showOnly({});
    fitColumn();
}

} // namespace pipelens
