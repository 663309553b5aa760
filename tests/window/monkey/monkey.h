// A user who does anything, in any order, to the real window.
#pragma once

#include "tests/window/monkey/hands.h"
#include "tests/window/monkey/playground.h"
#include "tests/window/monkey/soundness.h"
#include "ui/widgets/window/sitting.h"

#include <QEventLoop>
#include <QFileDialog>

namespace pipelens::test {

class Monkey : public QObject {
public:
    struct Habits {
        int largeMeshOneIn = 8; ///< of the episodes
        bool aloud = false;     ///< prints each action
    };

    explicit Monkey(const Habits& habits);
    ~Monkey() override;

    /// Acts, undoes everything, and puts the window back as it was. Returns what went wrong, if anything.
    QString playEpisode(unsigned seed, int actions);
    [[nodiscard]] Holdings holdings() { return Holdings::now(document_); }
    /// In a new window, whose OpenGL context has compiled nothing yet, after a moment's rest.
    [[nodiscard]] Holdings holdingsWithoutCaches();
    /// The seed and the last actions.
    [[nodiscard]] QString story() const;

private:
    void run(const std::function<bool()>& finished);
    void takeTurn();
    void act();
    void actInWindow();
    void answer(QWidget& dialog);
    void answerFileDialog(QFileDialog& dialog);
    void command(const QString& name);
    void chooseFromMenus();
    void moveDock();
    void dropFile(const QString& path);
    void keepItCheap();
    void lookAtTheWindow();
    void undoEverything();
    void tidyUp();
    [[nodiscard]] bool atRest();
    void note(const QString& deed);
    void expectNo(const QString& flaw);
    [[nodiscard]] MainWindow& window() const { return sitting_.window(); }

    Habits habits_;
    Playground playground_;
    Sitting sitting_{{}};
    Document& document_ = sitting_.document();
    Dice dice_{0};
    Hands hands_{dice_, [this](const QString& deed) { note(deed); }};

    unsigned seed_ = 0;
    int actionsLeft_ = 0;
    int deeds_ = 0;
    int depth_ = 0;      ///< of actions that wait in a dialog's event loop
    int largeTurns_ = 0; ///< actions in a row on a large scene
    QStringList recent_;
    QString flaw_;
    QMap<const QUndoStack*, ScenePtr> firstScenes_;
};

} // namespace pipelens::test
