#include "core/io/translate.h"
#include "core/teach/mistaken_pass.h"
#include "ui/document/latest_job.h"
#include "ui/paint/builtin_textures.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/lessons/teaching_tools.h"
#include "ui/widgets/tools/tool_widget.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

class MistakesTool : public ToolWidget {
public:
    explicit MistakesTool(Document& shown)
        : ToolWidget(shown), judge_([this](bool shows) { showAdvice(shows); }) {
        list_->setObjectName("mistakeList");
        list_->setAccessibleName(Tr::tr("Mistakes"));
        list_->setWordWrap(true);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (int mistake = 0; mistake <= mistakeCount; ++mistake)
            list_->addItem(toQString(mistakeTitle(Mistake(mistake))));
        connect(list_, &QListWidget::currentRowChanged, this, [this](int mistake) {
            document.set(parameter("mistake"), std::max(mistake, 0));
            document.endGesture();
            showPictures();
        });
        connect(list_, &QListWidget::itemClicked, this, &MistakesTool::showPictures);
        advice_->setObjectName("mistakeAdvice");
        example_ = pushButton(Tr::tr("Use a scene that shows it"), "mistakeExample", [this] {
            Scene example = revealingScene(document.scene()->mistake);
            for (Object& object : example.objects)
                object.image = builtinTexture(object.texture);
            document.edit(example_->text(), [&](Scene& scene) { scene = example; });
            showPictures();
        });
        stackIn(*this, {list_, advice_, example_})->setStretchFactor(list_, 1);
    }

protected:
    void refresh() override {
        const ScenePtr scene = document.scene();
        const QSignalBlocker quiet(list_);
        list_->setCurrentRow(int(scene->mistake));
        example_->setEnabled(scene->mistake != Mistake::None);
        if (std::exchange(judged_, scene) != scene)
            judge_.request(
                [scene] { return scene->mistake == Mistake::None || effectOfMistake(scene).shows; }, true);
    }

private:
    /// The two pictures are compared on the screen.
    void showPictures() {
        if (document.scene()->mistake != Mistake::None)
            document.changeView([](ViewState& view) { view.position = double(Stage::Screen); });
    }

    void showAdvice(bool shows) {
        const Mistake mistake = document.scene()->mistake;
        advice_->setText(toQString(shows ? Text() : mistakeNotShown(mistake)));
        advice_->setHidden(shows);
    }

    QListWidget* list_ = new QListWidget;
    QLabel* advice_ = plainLabel();
    QPushButton* example_ = nullptr;
    ScenePtr judged_;
    LatestJob<bool> judge_;
};

} // namespace

QWidget* makeMistakesTool(Document& document) {
    return new MistakesTool(document);
}

} // namespace pipelens
