#include "ui/widgets/panels/panel_pair.h"

#include "core/io/translate.h"
#include "ui/widgets/panels/gl_panel.h"
#include "ui/widgets/panels/painter_panel.h"
#include "ui/widgets/panels/panel_input.h"
#include "ui/widgets/panels/shader_notice.h"

#include <QFocusEvent>
#include <QGridLayout>
#include <QLabel>

namespace pipelens {

namespace {

/// Lights a panel's title while the keyboard has given that panel the focus.
class FocusSign : public QObject {
public:
    FocusSign(QWidget& panel, QLabel& title) : QObject(&title), title_(title) {
        panel.installEventFilter(this);
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            const bool lit = event->type() == QEvent::FocusIn &&
                             (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
            title_.setAutoFillBackground(lit);
            title_.setBackgroundRole(lit ? QPalette::Highlight : QPalette::Window);
            title_.setForegroundRole(lit ? QPalette::HighlightedText : QPalette::WindowText);
        }
        return false;
    }

    QLabel& title_;
};

} // namespace

struct PanelPair::Parts {
    GlPanel* gl = nullptr;
    std::vector<const PanelFeed*> feeds;
};

PanelPair::PanelPair(Document& document, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->setRowStretch(1, 1);
    const auto addPanel = [&](QWidget* panel, const PanelFeed& feed, const char* name) {
        const int column = int(parts_->feeds.size());
        parts_->feeds.push_back(&feed);
        auto* title = new QLabel;
        title->setObjectName(name + QString("Title"));
        title->setTextFormat(Qt::PlainText);
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QFont bold;
        bold.setBold(true);
        title->setFont(bold);
        panel->setObjectName(name);
        panel->setMinimumSize(120, 40);
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        panel->setAccessibleDescription(
            Tr::tr("Drag or press W, A, S, D to turn; with Shift, to pan. Click to select."));
        new FocusSign(*panel, *title);
        grid->addWidget(title, 0, column);
        grid->addWidget(panel, 1, column);
        grid->setColumnStretch(column, 1);
        connect(&feed, &PanelFeed::pictureChanged, title, [title, panel, &feed] {
            const QString words = toQString(feed.picture()->title);
            if (words != title->text()) {
                title->setText(words);
                panel->setAccessibleName(words);
            }
        });
        connect(new PanelInput(document, feed, *panel), &PanelInput::clicked, this, &PanelPair::clicked);
    };

    if (solidPanel() == Panel::Gl) {
        parts_->gl = new GlPanel(document);
        addPanel(parts_->gl, parts_->gl->feed, "solidPanel");
        connect(parts_->gl, &GlPanel::painted, this, &PanelPair::solidPainted);
    } else {
        auto* solid = new PainterPanel(document, Panel::Cpu);
        addPanel(solid, solid->feed, "solidPanel");
    }
    auto* wire = new PainterPanel(document, Panel::Wire);
    addPanel(wire, wire->feed, "wirePanel");
    grid->addWidget(new ShaderNotice(document, *this), 2, 0, 1, 2);
}

PanelPair::~PanelPair() = default;

bool PanelPair::upToDate() const {
    return std::ranges::all_of(parts_->feeds, &PanelFeed::upToDate);
}

const GlRenderer* PanelPair::renderer() const {
    return parts_->gl != nullptr ? parts_->gl->renderer() : nullptr;
}

PanelPair* panelsBeside(const QWidget& tool) {
    const QWidget* outermost = &tool;
    while (outermost->parentWidget() != nullptr)
        outermost = outermost->parentWidget();
    return outermost->findChild<PanelPair*>();
}

} // namespace pipelens
