#include "core/io/homework/csv_cells.h"
#include "core/io/translate.h"
#include "core/teach/stage_values.h"
#include "ui/export/paper/lesson_text.h"
#include "ui/paint/panel_picture.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/teaching_tools.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/tools/tool_widget.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

class QuizTool : public ToolWidget {
public:
    explicit QuizTool(Document& shown) : ToolWidget(shown), course_(Course::of(shown)) {
        kinds_->setObjectName("quizKind");
        kinds_->setAccessibleName(Tr::tr("Question"));
        kinds_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        for (const Question& question : offeredQuestions()) {
            kinds_->addItem(toQString(
                question.asks == Hidden::Vertex
                    ? Text::tr("%1 (%2)").arg(Text::tr("Where does it land?")).arg(stageTitle(question.stage))
                    : questionText(question, *document.scene(), document.selection())));
        }
        connect(kinds_, &QComboBox::activated, this, &QuizTool::ask);
        QPushButton* askButton = pushButton(Tr::tr("Ask"), "quizAsk", [this] { ask(); });
        askButton->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        check_ = pushButton(Tr::tr("Check"), "quizCheck", [this] { check(); });
        reveal_ = pushButton(Tr::tr("Reveal"), "quizReveal", [this] { course_.reveal(); });
        prompt_->setObjectName("quizPrompt");
        verdict_->setObjectName("quizVerdict");
        answer_->setObjectName("quizAnswer");
        QWidget* chooser = rowOf({kinds_, askButton});
        static_cast<QHBoxLayout*>(chooser->layout())->setStretchFactor(kinds_, 1);
        layout_ = stackIn(*this, {chooser, prompt_, inputs_, rowOf({check_, reveal_}), verdict_, answer_});
        layout_->setSpacing(8);
        layout_->addStretch();
        connect(&course_, &Course::questionChanged, this, [this] {
            posed_.reset();
            refresh();
        });
    }
    ~QuizTool() override { delete marker_; }

protected:
    void refresh() override {
        const Scene& scene = *document.scene();
        const Selection& selection = document.selection();
        const Hidden hidden = document.view().hidden;
        // A saved scene may come with its answer hidden.
        question_ = course_.question();
        if (hidden != Hidden::Nothing && (!question_ || question_->asks != hidden))
            question_ = Question{hidden};
        const auto obstacle = question_ ? whyNotAskable(question_->asks, scene, selection) : std::nullopt;
        if (obstacle)
            question_.reset();

        const Posed now{question_, selection.object, selection.vertex, document.object().mesh->faceCount(),
                        question_ && question_->asks == Hidden::Order ? document.object().transforms
                                                                      : std::vector<Transform>()};
        if (std::exchange(posed_, now) != now)
            pose();
        for (QLabel* large : {prompt_, answer_})
            large->setFont(document.theme().font(1.15, true));
        verdict_->setFont(document.theme().font());
        prompt_->setText(
            toQString(question_ ? questionText(*question_, scene, selection)
                                : obstacle.value_or(Text::tr("Ask hides a result until you reveal it."))));
        answer_->setText(question_ && hidden == Hidden::Nothing
                             ? unbroken(answerText(*question_, scene, selection))
                             : QString());
        if (auto* orders = inputs_->findChild<QListWidget*>(); orders != nullptr && hidden == Hidden::Nothing)
            markRightOrder(*orders);
        check_->setEnabled(question_.has_value());
        reveal_->setEnabled(hidden != Hidden::Nothing);
        placeMarker();
    }

    void hideEvent(QHideEvent* /*event*/) override { delete marker_; }

private:
    /// What the fields for the answer were made for.
    struct Posed {
        std::optional<Question> question;
        std::size_t object;
        std::optional<Index> vertex;
        std::size_t faces;
        std::vector<Transform> transforms;

        bool operator==(const Posed&) const = default;
    };

    static std::vector<Question> offeredQuestions() {
        std::vector<Question> questions;
        for (const Stage stage : {Stage::Screen, Stage::World, Stage::View, Stage::Clip, Stage::Ndc})
            questions.push_back({Hidden::Vertex, stage});
        questions.insert(questions.end(), {{Hidden::Facing}, {Hidden::Order}});
        return questions;
    }

    [[nodiscard]] PanelPair* panels() const { return panelsBeside(*this); }

    void ask() {
        const Question question = offeredQuestions()[std::size_t(kinds_->currentIndex())];
        if (const auto obstacle = whyNotAskable(question.asks, *document.scene(), document.selection()))
            verdict_->setText(toQString(*obstacle));
        else
            course_.ask(question);
    }

    void pose() {
        verdict_->clear();
        click_.reset();
        auto* fresh = new QWidget;
        delete layout_->replaceWidget(inputs_, fresh);
        delete std::exchange(inputs_, fresh);
        if (!question_)
            return;
        const auto offered = offeredQuestions();
        kinds_->setCurrentIndex(int(std::ranges::find(offered, *question_) - offered.begin()) %
                                int(offered.size()));
        auto* grid = new QGridLayout(inputs_);
        grid->setContentsMargins({});
        if (question_->asks == Hidden::Vertex)
            addCoordinateFields(*grid);
        else if (question_->asks == Hidden::Facing)
            addFaceBoxes(*grid);
        else
            addOrderList(*grid);
    }

    void addCoordinateFields(QGridLayout& grid) {
        const bool onScreen = question_->stage == Stage::Screen;
        const int count = onScreen ? 2 : coordinateCount(question_->stage);
        for (int axis = 0; axis < count; ++axis) {
            const QString letter(QLatin1Char("xyzw"[axis]));
            auto* field = new QLineEdit;
            field->setObjectName("quiz." + letter);
            field->setAccessibleName(letter);
            field->setPlaceholderText(letter);
            field->setMinimumWidth(40);
            connect(field, &QLineEdit::returnPressed, this, &QuizTool::check);
            connect(field, &QLineEdit::textEdited, this, [this] { click_.reset(), placeMarker(); });
            grid.addWidget(field, 0, axis);
        }
        if (!onScreen || panels() == nullptr)
            return;
        grid.addWidget(plainLabel(Tr::tr("Type it, or click in the right-hand panel.")), 1, 0, 1, count);
        connect(panels(), &PanelPair::clicked, inputs_, [this](QPointF at) {
            if (document.view().hidden != Hidden::Vertex)
                return;
            click_ = Vec2(at.x(), at.y());
            const auto fields = inputs_->findChildren<QLineEdit*>();
            fields[0]->setText(QString::number(qRound(at.x())));
            fields[1]->setText(QString::number(qRound(at.y())));
            placeMarker();
            check();
        });
    }

    void addFaceBoxes(QGridLayout& grid) const {
        for (int face = 0; face < int(document.object().mesh->faceCount()); ++face) {
            auto* box = new QCheckBox(QString::number(face));
            box->setObjectName("quiz.face" + box->text());
            box->setAccessibleName(toQString(Text::tr("face %1").arg(face)));
            grid.addWidget(box, face / 6, face % 6);
        }
    }

    void addOrderList(QGridLayout& grid) {
        auto* list = new QListWidget;
        list->setObjectName("quizOrders");
        list->setAccessibleName(Tr::tr("Which order made this picture?"));
        list->setWordWrap(true);
        list->setAlternatingRowColors(true);
        list->setSpacing(2);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        orders_ = orderChoices(document.object());
        for (const OrderChoice& choice : orders_)
            list->addItem(QString(QChar('A' + list->count())) + ": " +
                          unbroken(transformsText(choice.transforms)));
        list->setFont(document.theme().font());
        list->setFixedHeight(list->count() * 3 * (list->fontMetrics().height() + 2));
        connect(list, &QListWidget::itemActivated, this, &QuizTool::check);
        grid.addWidget(list);
    }

    void markRightOrder(QListWidget& list) const {
        const auto right =
            std::ranges::find_if(orders_, [](const OrderChoice& choice) { return choice.judgement.right; });
        list.setCurrentRow(int(right - orders_.begin()));
    }

    /// Unset until there is a whole answer.
    [[nodiscard]] std::optional<Judgement> judge() const {
        const Scene& scene = *document.scene();
        if (question_->asks == Hidden::Order) {
            const int row = inputs_->findChild<QListWidget*>()->currentRow();
            return row < 0 ? std::nullopt : std::optional(orders_[std::size_t(row)].judgement);
        }
        if (question_->asks == Hidden::Facing) {
            std::set<Index> chosen;
            const auto boxes = inputs_->findChildren<QCheckBox*>();
            for (Index face = 0; face < boxes.size(); ++face) {
                if (boxes[face]->isChecked())
                    chosen.insert(face);
            }
            return judgeFaces(scene, document.selection().object, chosen);
        }
        if (click_)
            return judgeClick(scene, document.selection(), *click_);
        std::vector<Claim> coordinates;
        for (const QLineEdit* field : inputs_->findChildren<QLineEdit*>()) {
            const auto number = readWrittenNumber(field->text().toStdString());
            // A spreadsheet's "(0.5)" is negative, but nobody who types it means that.
            if (!number || number->claim.kind == Claim::Kind::Blank || field->text().contains('('))
                return std::nullopt;
            coordinates.push_back(number->claim);
        }
        return judgeVertex(scene, document.selection(), question_->stage, coordinates);
    }

    void check() {
        const auto judgement = judge();
        QStringList lines{!judgement         ? Tr::tr("The answer is not complete.")
                          : judgement->right ? Tr::tr("✓ Right")
                                             : Tr::tr("✗ Not yet.")};
        for (const Text& cause : judgement.value_or(Judgement()).causes)
            lines << Tr::tr("Likely mistake: %1").arg(toQString(cause));
        verdict_->setText(lines.join('\n'));
    }

    /// A cross where the class pointed, which stays for comparison when the picture is revealed.
    void placeMarker() {
        QWidget* panel = panels() != nullptr ? panels()->findChild<QWidget*>("wirePanel") : nullptr;
        if (!click_ || panel == nullptr || document.view().position != double(Stage::Screen)) {
            delete marker_;
            return;
        }
        if (marker_.isNull()) {
            marker_ = new QLabel("✕", panel);
            marker_->setObjectName("quizMarker");
            marker_->setAttribute(Qt::WA_TransparentForMouseEvents);
        }
        marker_->setFont(document.theme().font(1.6, true));
        marker_->setPalette(QPalette(document.theme().color(Ink::Warning), {}, {}, {}, {}, {}, {}));
        marker_->adjustSize();
        const QRectF area = letterbox(panel->rect(), document.scene()->aspect(), 1);
        const Vec2 share = *click_ / Vec2(document.scene()->viewport);
        marker_->move((area.topLeft() + QPointF(share.x * area.width(), share.y * area.height())).toPoint() -
                      marker_->rect().center());
        marker_->show();
    }

    Course& course_;
    std::optional<Question> question_;
    std::optional<Posed> posed_;
    std::optional<Vec2> click_;
    std::vector<OrderChoice> orders_;
    QVBoxLayout* layout_ = nullptr;
    QComboBox* kinds_ = new QComboBox;
    QLabel* prompt_ = plainLabel();
    QWidget* inputs_ = new QWidget;
    QPushButton* check_ = nullptr;
    QPushButton* reveal_ = nullptr;
    QLabel* verdict_ = plainLabel();
    QLabel* answer_ = plainLabel();
    QPointer<QLabel> marker_;
};

} // namespace

QWidget* makeQuizTool(Document& document) {
    return new QuizTool(document);
}

} // namespace pipelens
