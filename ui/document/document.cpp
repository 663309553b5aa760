#include "ui/document/document.h"

#include "core/io/translate.h"
#include "core/scene/starter.h"
#include "ui/document/history.h"
#include "ui/document/ticker.h"
#include "ui/paint/builtin_textures.h"

#include <QUndoGroup>
#include <QUndoStack>

namespace pipelens {
namespace {

constexpr double spinDegreesPerSecond = 30;
constexpr int stepsKeptWhole = 3;
constexpr double stageMilliseconds = 900;

/// Globes turn about their poles, the tetrahedron about its apex, and all else about its own y.
void spinObject(Object& object, double degrees) {
    const Shape* shape = object.shape();
    const bool aboutZ =
        shape != nullptr && (shape->kind == ShapeKind::Tetrahedron ||
                             (shape->kind == ShapeKind::Sphere && shape->pole == PoleAxis::Z));
    Transform& pose = editPose(object, Transform::Kind::Euler);
    const Mat4 turn = matrixOf(Transform::rotate(degrees, aboutZ ? Vec3(0, 0, 1) : Vec3(0, 1, 0)));
    pose.vector = eulerAngles(Mat3(matrixOf(pose) * turn), pose.order, pose.vector);
}

} // namespace

struct Document::State {
    /// A scene with its view and its history: the user's, or a lesson's.
    struct Work {
        ScenePtr first;
        Snapshot shown;
        Snapshot recorded; ///< as the history left it; spinning moves only what is shown
        ViewState view;
        QUndoStack history;
    };

    explicit State(Document& owner) : document(owner) {
        histories.addStack(&own.history);
        histories.addStack(&lent.history);
    }

    void stopMotions() {
        animation.stop();
        stageMove.stop();
        document.endGesture();
    }

    static void replace(Work& work, const Scene& scene, const ViewState& view) {
        const auto shared = std::make_shared<const Scene>(scene);
        work.view = fittedTo(view, scene);
        work.shown = work.recorded = {shared, shared};
        work.first = shared;
        work.history.clear();
    }

    void switchTo(Work& work) {
        stopMotions();
        const bool other = std::exchange(current, &work) != &work;
        if (!document.borrowed()) {
            lent.history.clear();
            lent.first.reset();
            lent.shown = lent.recorded = {};
        }
        histories.setActiveStack(&work.history);
        follow();
        emit document.sceneChanged();
        emit document.viewChanged();
        emit document.selectionChanged();
        if (other)
            emit document.borrowedChanged();
        emit document.changed();
    }

    /// Brings the matrices and the spin up to date with the scene.
    void follow() {
        chain = makeChain(*current->shown.scene);
        if (!current->shown.scene->show.spin || current->shown.problem) {
            spin.stop();
        } else if (!spin.running()) {
            spin.start([this, before = 0.0](double now) mutable {
                spinBy(std::min(now - std::exchange(before, now), 250.0) * spinDegreesPerSecond / 1000);
            });
        }
    }

    void spinBy(double degrees) {
        auto turned = std::make_shared<Scene>(*current->shown.scene);
        spinObject(turned->objects[current->view.selection.object], degrees);
        // An animation or a hand that is turning the object has the last word.
        if (!animation.running() && (gesture.isEmpty() || QGuiApplication::mouseButtons() == Qt::NoButton))
            show({turned, turned});
    }

    void show(const Snapshot& snapshot) {
        current->shown = snapshot;
        const Selection before = current->view.selection;
        // Controls edit the draft's selected object and pictures show the scene's, so both must have it.
        if (before.object >= snapshot.draft->objects.size())
            current->view.selection = {};
        current->view = fittedTo(current->view, *snapshot.scene);
        follow();
        emit document.sceneChanged();
        if (current->view.selection != before) {
            emit document.viewChanged();
            emit document.selectionChanged();
        }
        emit document.changed();
    }

    bool commit(const QString& title, Scene edited, int gestureNumber) {
        if (edited == *current->shown.draft)
            return !current->shown.problem;
        Snapshot after{current->shown.scene, std::make_shared<const Scene>(std::move(edited))};
        after.problem = validate(*after.draft);
        if (!after.problem)
            after.scene = after.draft;
        const auto restore = [this](const Snapshot& snapshot) {
            animation.stop();
            document.endGesture();
            current->recorded = snapshot;
            show(snapshot);
        };
        current->history.push(
            new EditStep(title, std::exchange(current->recorded, after), after, gestureNumber, restore));
        if (const int old = current->history.index() - 1 - stepsKeptWhole; old >= 0)
            static_cast<const EditStep*>(current->history.command(old))->releaseLargeShapes();
        show(after);
        return !after.problem;
    }

    void setView(ViewState view) {
        if (view.selection.object >= current->shown.draft->objects.size())
            view.selection = {};
        view = fittedTo(view, *current->shown.scene);
        if (view == current->view)
            return;
        const bool otherSelection = view.selection != current->view.selection;
        if (view.selection.object != current->view.selection.object)
            document.endGesture();
        current->view = view;
        emit document.viewChanged();
        if (otherSelection)
            emit document.selectionChanged();
        emit document.changed();
    }

    Document& document;
    QUndoGroup histories;
    Work own;
    Work lent;
    Work* current = &own;
    Chain chain;
    Theme theme = Theme::of(Theme::Kind::Light);

    QString gesture;
    int gestureCount = 0;
    Ticker animation;
    Ticker spin;
    Ticker stageMove;
    Stage destination = Stage::Screen;
};

Document::Document(QObject* parent) : QObject(parent), state_(std::make_unique<State>(*this)) {
    reset(starterScene());
}

Document::~Document() = default;

const ScenePtr& Document::scene() const {
    return state_->current->shown.scene;
}

const Scene& Document::draft() const {
    return *state_->current->shown.draft;
}

const std::optional<Problem>& Document::problem() const {
    return state_->current->shown.problem;
}

const Chain& Document::chain() const {
    return state_->chain;
}

const ViewState& Document::view() const {
    return state_->current->view;
}

const Theme& Document::theme() const {
    return state_->theme;
}

QUndoStack& Document::undoStack() const {
    return state_->current->history;
}

QUndoGroup& Document::undoGroup() const {
    return state_->histories;
}

bool Document::edit(const QString& title, const Edit& change, const QString& gesture) {
    stopAnimation();
    if (gesture.isEmpty() || gesture != state_->gesture)
        ++state_->gestureCount;
    state_->gesture = gesture;
    Scene edited = draft();
    change(edited);
    return state_->commit(title, std::move(edited), state_->gestureCount);
}

bool Document::set(const Parameter& parameter, const Value& value) {
    const std::size_t selected = selection().object;
    if (!parameter.applies(draft(), selected) && parameter.scope == Parameter::Scope::Shape)
        return false;
    if (parameter.get(draft(), selected) == value)
        return !problem();
    const bool texture = parameter.key == "object.texture";
    if (texture && value == Value(int(TextureKind::File))) {
        emit textureFileRequested();
        return false;
    }
    const auto change = [&](Scene& edited) {
        parameter.set(edited, selected, value);
        if (texture) {
            Object& object = edited.objects[selected];
            object.textureFile.clear();
            object.image = builtinTexture(object.texture);
        }
    };
    return edit(toQString(parameter.label), change, QString::fromStdString(parameter.key));
}

void Document::endGesture() {
    state_->gesture.clear();
}

void Document::revert() {
    edit(Tr::tr("Reset"), [this](Scene& edited) { edited = *state_->current->first; });
    changeView([](ViewState& next) { next.orbit = next.pixelZoom = {}; });
}

void Document::animate(const QString& title, int milliseconds, std::function<void(Scene&, double)> change) {
    endGesture();
    const auto frame = [=, this, change = std::move(change), start = scene(),
                        gesture = ++state_->gestureCount](double elapsed) {
        const double fraction = elapsed < milliseconds ? elapsed / milliseconds : 1;
        if (fraction == 1)
            stopAnimation();
        Scene edited = *start;
        change(edited, fraction);
        const ScenePtr before = state_->current->shown.draft;
        state_->commit(title, std::move(edited), gesture);
        // Whoever shows that an animation is playing must hear of its end, even if the last frame is no news.
        if (fraction == 1 && before == state_->current->shown.draft)
            emit changed();
    };
    state_->animation.start(frame);
    frame(0);
}

bool Document::animating() const {
    return state_->animation.running();
}

void Document::stopAnimation() {
    state_->animation.stop();
}

void Document::changeView(const std::function<void(ViewState&)>& change) {
    ViewState next = view();
    change(next);
    if (next.position != view().position)
        state_->stageMove.stop();
    state_->setView(next);
}

void Document::select(const Selection& selection) {
    changeView([&](ViewState& next) { next.selection = selection; });
}

void Document::goToStage(Stage stage) {
    const double from = view().position;
    const auto to = double(stage);
    state_->destination = stage;
    state_->stageMove.stop();
    if (from == to)
        return;
    // A long way is gone faster, so that no jump takes much over two seconds.
    const double duration = stageMilliseconds * std::sqrt(std::abs(to - from));
    state_->stageMove.start([=, this](double elapsed) {
        ViewState next = view();
        next.position = elapsed < duration ? glm::mix(from, to, glm::smoothstep(0.0, duration, elapsed)) : to;
        if (elapsed >= duration)
            state_->stageMove.stop();
        state_->setView(next);
    });
}

void Document::stepStage(int steps) {
    const double from = movingStage() ? double(state_->destination) : view().position;
    const int whole = int(steps > 0 ? std::floor(from) : std::ceil(from));
    goToStage(Stage(std::clamp(whole + steps, 0, stageCount - 1)));
}

void Document::arrive() {
    if (movingStage())
        changeView([this](ViewState& next) { next.position = double(state_->destination); });
}

bool Document::movingStage() const {
    return state_->stageMove.running();
}

void Document::setTheme(const Theme& theme) {
    if (std::exchange(state_->theme, theme) == theme)
        return;
    emit themeChanged();
    emit changed();
}

void Document::reset(const Scene& scene, const ViewState& view) {
    State::replace(state_->own, scene, view);
    state_->switchTo(state_->own);
}

void Document::borrow(const Scene& scene, const ViewState& view) {
    State::replace(state_->lent, scene, view);
    state_->switchTo(state_->lent);
}

void Document::giveBack() {
    if (borrowed())
        state_->switchTo(state_->own);
}

bool Document::borrowed() const {
    return state_->current == &state_->lent;
}

const ScenePtr& Document::ownScene() const {
    return state_->own.shown.scene;
}

const ViewState& Document::ownView() const {
    return state_->own.view;
}

QUndoStack& Document::ownHistory() const {
    return state_->own.history;
}

} // namespace pipelens
