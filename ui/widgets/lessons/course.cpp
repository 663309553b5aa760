#include "ui/widgets/lessons/course.h"

#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/export/equipped_loading.h"

namespace pipelens {

Course& Course::of(Document& document) {
    auto* course = document.findChild<Course*>();
    return course != nullptr ? *course : *new Course(document);
}

Course::Course(Document& document)
    : QObject(&document), document_(document),
      loader_([this](Read read) { delivery_.run([this, read = std::move(read)] { announce(read); }); }) {
    // Opening another scene ends a lesson, but not the making of one: that scene may be its next step.
    connect(&document, &Document::borrowedChanged, this, [this] {
        if (!document_.borrowed() && lesson_ && !editing_ && !modified_)
            close();
    });
    stageMotion_.setEasingCurve(QEasingCurve::InOutSine);
    connect(&stageMotion_, &QVariantAnimation::valueChanged, this, [this](const QVariant& position) {
        if (stageMotion_.state() != QAbstractAnimation::Running)
            return;
        if (document_.view().position != stageReached_ || document_.movingStage())
            stageMotion_.stop(); // the user has taken over
        else
            document_.changeView(
                [&](ViewState& view) { view.position = stageReached_ = position.toDouble(); });
    });
}

void Course::load(const QString& idOrPath, const std::function<void()>& afterwards) {
    loader_.request(
        [idOrPath, afterwards] {
            Loading loading = equippedLoading();
            Result<Lesson> lesson = openLesson(idOrPath, loading);
            return lesson ? Read{std::move(*lesson), loading.warnings, afterwards} : Read{lesson.problem()};
        },
        true);
}

void Course::announce(const Read& read) {
    if (const auto* problem = std::get_if<Problem>(&read.outcome)) {
        emit failed(toQString(*problem));
        return;
    }
    emit loaded(std::get<Lesson>(read.outcome));
    if (read.afterwards)
        read.afterwards();
    if (!read.warnings.empty())
        emit document_.messagePosted(toQString(read.warnings.front()));
}

void Course::recover(const QString& path, const std::function<void()>& taken) {
    load(path, [=, this] {
        if (!lesson_ || lesson_->path != path)
            return;
        lesson_->path.clear();
        lesson_->id.clear();
        modified_ = true;
        setEditing(true);
        taken();
    });
}

void Course::followLanguage() {
    if (!lesson_ || modified_ || !lesson_->path.isEmpty())
        return;
    Loading loading = equippedLoading();
    if (Result<Lesson> again = openLesson(lesson_->id, loading)) {
        lesson_ = std::move(*again);
        goTo(step_);
    }
}

void Course::start(Lesson lesson) {
    if (!lesson_)
        emit aboutToOpen();
    lesson_ = std::move(lesson);
    editing_ = modified_ = false;
    goTo(0);
}

void Course::close() {
    if (!lesson_)
        return;
    lesson_.reset();
    question_.reset();
    editing_ = modified_ = false;
    stageMotion_.stop();
    emit changed();
    document_.giveBack();
    emit questionChanged();
    emit closed();
}

void Course::goTo(std::size_t number) {
    stageMotion_.stop();
    step_ = number;
    question_ = step().question;
    document_.borrow(step().shown.scene, step().openingView());
    emit questionChanged();
    emit changed();
    emit stepEntered();
    if (const auto& animation = step().animation; animation && !editing_)
        play(*animation);
}

void Course::play(const StepAnimation& animation) {
    const int milliseconds = int(1000 * animation.seconds);
    if (animation.parameter != nullptr) {
        document_.animate(toQString(animation.parameter->label), milliseconds,
                          [animation, object = document_.selection().object](Scene& scene, double fraction) {
                              animation.parameter->set(scene, object,
                                                       animation.at(glm::smoothstep(0.0, 1.0, fraction)));
                          });
        return;
    }
    document_.changeView(
        [&](ViewState& view) { view.position = stageReached_ = std::get<double>(animation.from); });
    stageMotion_.setStartValue(std::get<double>(animation.from));
    stageMotion_.setEndValue(std::get<double>(animation.to));
    stageMotion_.setDuration(milliseconds);
    stageMotion_.start();
}

bool Course::click(int steps) {
    if (steps > 0 && document_.view().hidden != Hidden::Nothing) {
        reveal();
        return true;
    }
    // Before the first step, the number wraps round to a huge one.
    if (const std::size_t next = step_ + std::size_t(steps); lesson_ && next < lesson_->steps.size())
        goTo(next);
    return lesson_.has_value();
}

void Course::ask(const Question& question) {
    question_ = question;
    document_.changeView([&](ViewState& view) {
        view.hidden = question.asks;
        if (question.asks == Hidden::Vertex) {
            view.selection.vertex = view.selection.vertex.value_or(0);
            view.askedAt = question.stage;
            view.position = double(question.stage);
        }
    });
    emit questionChanged();
}

void Course::reveal() {
    // The answer is a list of faces, which the class should be able to check.
    if (document_.view().hidden == Hidden::Facing) {
        document_.set(parameter("show.faceNumbers"), true);
        document_.endGesture();
    }
    document_.changeView(&ViewState::reveal);
}

void Course::setEditing(bool on) {
    editing_ = on && lesson_;
    emit changed();
}

bool Course::capture(const QStringList& tools) {
    if (!lesson_) {
        emit aboutToOpen();
        lesson_.emplace();
    }
    std::vector<LessonStep>& steps = lesson_->steps;
    if (steps.size() >= mostLessonSteps)
        return false;
    const bool arithmetic = steps.empty() || step().arithmetic;
    step_ = steps.empty() ? 0 : step_ + 1;
    steps.emplace(steps.begin() + std::ptrdiff_t(step_))->arithmetic = arithmetic;
    editing_ = true;
    recapture(tools);
    return true;
}

void Course::recapture(const QStringList& tools) {
    document_.arrive();
    LessonStep& target = lesson_->steps[step_];
    const ViewState view = document_.view();
    target.shown = {*document_.scene(), view};
    target.shown.view.reveal();
    target.tools = tools;
    target.tools.removeIf([](const QString& id) { return !stepToolIds().contains(id); });
    target.question.reset();
    if (view.hidden != Hidden::Nothing && !whyNotAskable(view.hidden, target.shown.scene, view.selection))
        target.question = {view.hidden, question_.value_or(Question()).stage};
    if (target.animation && target.animation->whyUnfit(target.shown))
        target.animation.reset();
    modified_ = true;
    if (!document_.borrowed())
        document_.borrow(target.shown.scene, view);
    emit changed();
}

void Course::reword(const std::function<void(Lesson&, LessonStep&)>& change) {
    change(*lesson_, lesson_->steps[step_]);
    modified_ = true;
    emit changed();
}

void Course::moveStep(int places) {
    const std::size_t other = step_ + std::size_t(places);
    if (other >= lesson_->steps.size())
        return;
    std::swap(lesson_->steps[step_], lesson_->steps[other]);
    if (lesson_->cover == step_ || lesson_->cover == other)
        lesson_->cover = step_ + other - lesson_->cover;
    step_ = other;
    modified_ = true;
    emit changed();
}

void Course::removeStep() {
    std::vector<LessonStep>& steps = lesson_->steps;
    if (steps.size() < 2)
        return;
    steps.erase(steps.begin() + std::ptrdiff_t(step_));
    if (lesson_->cover >= step_ && lesson_->cover > 0)
        --lesson_->cover;
    modified_ = true;
    goTo(std::min(step_, steps.size() - 1));
}

std::optional<Problem> Course::save(const QString& path) {
    if (auto problem = saveLesson(*lesson_, path))
        return problem;
    lesson_->path = path;
    modified_ = false;
    emit changed();
    return std::nullopt;
}

} // namespace pipelens
