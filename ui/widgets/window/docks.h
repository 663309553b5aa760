#pragma once

#include "ui/widgets/tools/tools.h"

#include <QObject>
#include <QVariantMap>

class QAction;
class QDockWidget;
class QMainWindow;

namespace pipelens {

/// Properties, and a dock for each tool. A tool is made when it is first shown.
class Docks : public QObject {
public:
    Docks(Document& document, QMainWindow& window);

    /// An unknown id does nothing.
    void show(const QString& id);
    void showOnly(const QStringList& ids);
    void hideProperties();
    [[nodiscard]] bool showsProperties() const { return entries_.front().open(); }
    [[nodiscard]] QStringList openTools() const;
    /// Brings a parameter's control into view, in whichever open tool has it or else in Properties.
    void reveal(const QString& key);

    /// One for each dock, ticked while it is open.
    [[nodiscard]] QList<QAction*> actions() const;
    [[nodiscard]] QVariantMap save() const;
    void restore(const QVariantMap& saved);
    void resetLayout();

private:
    struct Entry {
        Tool tool;
        QAction* action = nullptr;
        QDockWidget* dock = nullptr;
        QWidget* content = nullptr;

        [[nodiscard]] bool open() const;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void make(Entry& entry);
    void place(const Entry& entry);
    void fitColumn();

    Document& document_;
    QMainWindow& window_;
    std::vector<Entry> entries_; ///< Properties first
};

} // namespace pipelens
