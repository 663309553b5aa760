// The OpenGL calls that drew the selected object in the left panel, and its two shaders.
#include "core/io/translate.h"
#include "ui/gl/gl_renderer.h"
#include "ui/gl/offscreen.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/panels/panel_pair.h"
#include "ui/widgets/tools/pixels/pixel_tools.h"
#include "ui/widgets/tools/pixels/shader_page.h"

#include <QLabel>
#include <QListWidget>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pipelens {
namespace {

constexpr int mostListedCalls = 300;

/// The key of the control that changes a call; null where there is none.
const char* controlOfCall(const GlCall& call) {
    switch (call.topic) {
    case GlTopic::Viewport: return "viewport.width";
    case GlTopic::DepthFormat: return "draw.depthFormat";
    case GlTopic::DepthTest: return "draw.depthTest";
    case GlTopic::Cull: return "cull";
    case GlTopic::Blend: return "object.opacity";
    case GlTopic::Cut: return "camera.near";
    case GlTopic::Buffers: return call.subject == std::string_view("color") ? "object.coloring" : nullptr;
    case GlTopic::Texture: return "object.texture";
    case GlTopic::Filter: return "draw.filter";
    case GlTopic::FlipV: return "object.flipV";
    case GlTopic::ClipMatrix: return "camera.projection";
    case GlTopic::ViewMatrix: return "camera.eye";
    case GlTopic::NormalMatrix: return "pose.phi";
    case GlTopic::Color: return "object.coloring";
    case GlTopic::Lighting: return "object.lighting";
    case GlTopic::PointSize:
    case GlTopic::Draw: return "draw.primitive";
    case GlTopic::Clear:
    case GlTopic::Program: break;
    }
    return nullptr;
}

/// A vector on one line; a matrix as on paper, a row a line.
QString uniformLines(const std::vector<float>& values) {
    const std::size_t rows = values.size() == 16 ? 4 : values.size() == 9 ? 3 : 1;
    QString lines;
    for (std::size_t row = 0; row < rows && !values.empty(); ++row) {
        lines += QChar::LineSeparator;
        // Padded with spaces as wide as a digit, so that columns line up in any font.
        for (std::size_t index = row; index < values.size(); index += rows)
            lines += QString::fromStdString(fixedNumber(values[index], 3)).rightJustified(8, QChar(0x2007));
    }
    return lines;
}

/// Lets a call break after its bracket, since a long name and its first argument may not fit on one line.
class CallWrapper : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
        return value.toString().replace('(', "(\u200B");
    }
};

class DrawCallTool : public ToolWidget {
public:
    explicit DrawCallTool(Document& shown)
        : ToolWidget(shown), tabs_(new QTabWidget), list_(new QListWidget),
          note_(namedLabel("callsNote")), pages_{new ShaderPage(shown, ShaderStage::Vertex),
                                                 new ShaderPage(shown, ShaderStage::Fragment)} {
        list_->setObjectName("glCalls");
        list_->setAccessibleName(Tr::tr("OpenGL calls"));
        list_->setWordWrap(true);
        list_->setItemDelegate(new CallWrapper(list_));
        list_->setAlternatingRowColors(true);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        tabs_->addTab(list_, Tr::tr("Calls"));
        tabs_->addTab(pages_[0], Tr::tr("Vertex shader"));
        tabs_->addTab(pages_[1], Tr::tr("Fragment shader"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(2, 2, 2, 2);
        layout->addWidget(tabs_, 1);
        layout->addWidget(note_);
        connect(tabs_, &QTabWidget::currentChanged, this, &DrawCallTool::showNoteForTab);
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
            connect(list_, signal, this, &DrawCallTool::follow);

        // Nobody can read sixty lists a second.
        delay_.setSingleShot(true);
        delay_.setInterval(80);
        connect(&delay_, &QTimer::timeout, this, &DrawCallTool::listCalls);
        connect(&Course::of(document), &Course::stepEntered, this,
                [this] { tabs_->setCurrentWidget(list_); });
    }

protected:
    void refresh() override {
        if (panels_ == nullptr && (panels_ = panelsBeside(*this)) != nullptr)
            connect(panels_, &PanelPair::solidPainted, this, &DrawCallTool::refresh);
        if (isVisible() && !delay_.isActive())
            delay_.start();
    }

private:
    void listCalls() {
        const GlRenderer* renderer = panels_ != nullptr ? panels_->renderer() : nullptr;
        int rows = 0;
        omitted_ = 0;
        if (renderer != nullptr) {
            for (const GlCall& call : renderer->calls()) {
                if (call.object >= 0 && std::size_t(call.object) != document.selection().object)
                    continue;
                if (rows < mostListedCalls)
                    showCall(rows++, call);
                else
                    ++omitted_;
            }
            for (ShaderPage* page : pages_) {
                const bool faulty = page->showErrors(renderer->shaderErrors());
                tabs_->setTabIcon(tabs_->indexOf(page),
                                  faulty ? style()->standardIcon(QStyle::SP_MessageBoxWarning) : QIcon());
            }
        }
        while (list_->count() > rows)
            delete list_->takeItem(rows);
        markLessonCalls();
        showNoteForTab();
    }

    /// The list scrolls only when the marks move, so that the user can still scroll away.
    void markLessonCalls() {
        const Course& course = Course::of(document);
        const QString start = course.lesson() != nullptr ? course.step().call : QString();
        QColor tint = document.theme().color(Ink::Selection);
        tint.setAlpha(70);
        int first = -1;
        for (int row = list_->count() - 1; row >= 0; --row) {
            const bool marked = !start.isEmpty() && list_->item(row)->text().startsWith(start);
            list_->item(row)->setBackground(marked ? QBrush(tint) : QBrush());
            first = marked ? row : first;
        }
        if (std::exchange(firstMarked_, first) != first && first >= 0)
            list_->scrollToItem(list_->item(std::max(first - 1, 0)), QAbstractItemView::PositionAtTop);
    }

    /// Rows are reused, so that the list keeps its place while the numbers change.
    void showCall(int row, const GlCall& call) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const char* control = controlOfCall(call);
        QString words = call.text();
        if (*call.subject != 0 && !words.contains(call.subject))
            words += QString(" // ") + call.subject;
        if (control != nullptr)
            words += QString("  →\u00A0") + toQString(parameter(control).label);
        item->setText(words + uniformLines(call.values));
        item->setData(Qt::UserRole, QString(control));
        item->setData(Qt::UserRole + 1, call.topic == GlTopic::Program);
        QFont type = list_->font();
        type.setItalic(call.setup);
        type.setBold(call.topic == GlTopic::Draw);
        item->setFont(type);
    }

    void follow(const QListWidgetItem* item) {
        const QString control = item->data(Qt::UserRole).toString();
        // These controls are only in tools, which may never have been opened.
        if (control == "draw.depthFormat")
            emit document.toolRequested("depth");
        if (control == "draw.filter" || control == "object.flipV")
            emit document.toolRequested("texture");
        if (!control.isEmpty())
            emit document.controlRequested(control);
        else if (item->data(Qt::UserRole + 1).toBool())
            tabs_->setCurrentWidget(pages_[item->text().contains("fragment", Qt::CaseInsensitive) ? 1 : 0]);
    }

    void showNoteForTab() {
        QString words;
        if (!glAvailable())
            words = Tr::tr("OpenGL is not in use. The CPU rasteriser makes no calls and runs no shaders.");
        else if (omitted_ > 0 && tabs_->currentWidget() == list_)
            words = Tr::tr("%1 more calls are not listed.").arg(omitted_);
        else if (tabs_->currentWidget() == list_)
            words = Tr::tr("Click a call for its control. Calls in italics were made once, not every frame.");
        showNote(note_, words);
    }

    QTabWidget* tabs_;
    QListWidget* list_;
    QLabel* note_;
    std::array<ShaderPage*, 2> pages_;
    PanelPair* panels_ = nullptr;
    QTimer delay_;
    int omitted_ = 0;
    int firstMarked_ = -1;
};

} // namespace

QWidget* makeDrawCallTool(Document& document) {
    return new DrawCallTool(document);
}

} // namespace pipelens
