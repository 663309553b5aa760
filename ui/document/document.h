// The open scene, its undo history and how it is being looked at. Every widget reads and changes it here.
#pragma once

#include "core/pipeline/chain.h"
#include "core/scene/parameters.h"
#include "ui/paint/theme.h"

#include <QObject>

class QUndoGroup;
class QUndoStack;

namespace pipelens {

class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Scene&)>;

    /// Starts with the turned cube.
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// The last good scene: what the pictures and numbers show.
    [[nodiscard]] const ScenePtr& scene() const;
    /// What the controls show. It differs from the scene only while there is a problem.
    [[nodiscard]] const Scene& draft() const;
    [[nodiscard]] const std::optional<Problem>& problem() const;
    [[nodiscard]] const Chain& chain() const;
    [[nodiscard]] const ViewState& view() const;
    [[nodiscard]] const Selection& selection() const { return view().selection; }
    [[nodiscard]] const Object& object() const { return scene()->objects[selection().object]; }
    [[nodiscard]] const Theme& theme() const;
    /// The history of the scene that is shown.
    [[nodiscard]] QUndoStack& undoStack() const;
    /// Its active stack is always undoStack(), whether or not a lesson has borrowed the document.
    [[nodiscard]] QUndoGroup& undoGroup() const;

    /// One undo step on the draft. Edits with the same `gesture` merge until endGesture(). An invalid result
    /// becomes the draft and the problem, and returns false.
    bool edit(const QString& title, const Edit& change, const QString& gesture = {});
    /// The same for a parameter of the selected object; its key is the gesture.
    bool set(const Parameter& parameter, const Value& value);
    void endGesture();
    /// Back to the scene as it was opened, in one undo step.
    void revert();

    /// Plays `change` on the present scene as its second argument runs from 0 to 1, and ends as one undo
    /// step. Any edit stops it where it is.
    void animate(const QString& title, int milliseconds, std::function<void(Scene&, double)> change);
    [[nodiscard]] bool animating() const;
    void stopAnimation();

    void changeView(const std::function<void(ViewState&)>& change);
    void select(const Selection& selection);
    /// Moves there smoothly, without blocking.
    void goToStage(Stage stage);
    /// On to the next or back to the previous stage, counted from where a move in progress will end.
    void stepStage(int steps);
    [[nodiscard]] bool movingStage() const;
    /// Ends a move in progress at once, where it was going.
    void arrive();
    void setTheme(const Theme& theme);

    /// Takes another valid scene as the user's own, with an empty history. It ends any borrowing.
    void reset(const Scene& scene, const ViewState& view = {});
    /// Shows a lesson's valid scene with a history of its own. The first call puts the user's work aside.
    void borrow(const Scene& scene, const ViewState& view);
    /// Brings the user's scene, view and history back.
    void giveBack();
    [[nodiscard]] bool borrowed() const;
    /// The user's own work, also while it is put aside.
    [[nodiscard]] const ScenePtr& ownScene() const;
    [[nodiscard]] const ViewState& ownView() const;
    [[nodiscard]] QUndoStack& ownHistory() const;

signals:
    /// The scene, the draft or the problem.
    void sceneChanged();
    /// Anything in the view state, the selection included.
    void viewChanged();
    void selectionChanged();
    void themeChanged();
    void borrowedChanged();
    /// After any of the above.
    void changed();

    // Widgets ask the window for things through these.
    void toolRequested(const QString& id);
    void controlRequested(const QString& parameterKey);
    void textureFileRequested();
    void messagePosted(const QString& message);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace pipelens
