#include "core/io/translate.h"
#include "core/teach/empty_picture.h"
#include "ui/document/document.h"
#include "ui/document/latest_job.h"
#include "ui/widgets/lessons/teaching_tools.h"

#include <QEvent>
#include <QPushButton>

namespace pipelens {
namespace {

class RemedyButton : public QPushButton {
public:
    RemedyButton(Document& document, QWidget& panels)
        : QPushButton(&panels), document_(document), search_([this](std::optional<Emptiness> why) {
              why_ = why;
              place();
          }) {
        setObjectName("remedy");
        hide();
        panels.installEventFilter(this);
        connect(&document, &Document::sceneChanged, this, &RemedyButton::search);
        connect(&document, &Document::changed, this, &RemedyButton::place);
        connect(this, &QPushButton::clicked, this, [this] { document_.edit(text(), mend); });
        search();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            place();
        return false;
    }

private:
    void search() {
        const ScenePtr scene = document_.scene();
        search_.request([scene] { return whyEmpty(*scene, makeChain(*scene)); },
                        scene->triangleCount() > mostInLightWork);
    }

    void place() {
        const ViewState& view = document_.view();
        if (!why_ || view.position < double(Stage::Screen) || view.hidden != Hidden::Nothing) {
            hide();
            return;
        }
        setText(toQString(remedyTitle(*why_)));
        resize(sizeHint() + QSize(24, 10));
        move((parentWidget()->width() - width()) / 2, parentWidget()->height() * 4 / 5);
        show();
        raise();
    }

    Document& document_;
    std::optional<Emptiness> why_;
    LatestJob<std::optional<Emptiness>> search_;
};

} // namespace

void addRemedyButton(Document& document, QWidget& panels) {
    new RemedyButton(document, panels);
}

} // namespace pipelens
