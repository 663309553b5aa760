#include "ui/widgets/controls/section.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace pipelens {
namespace {

class SectionHeading : public QToolButton {
public:
    explicit SectionHeading(const QString& title) {
        setText(title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return {40, fontMetrics().height() + 4}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
        painter.setBrush(underMouse() ? palette().mid() : palette().midlight());
        painter.drawRoundedRect(rect(), 3, 3);

        QFont type = font();
        type.setBold(isChecked());
        painter.setFont(type);
        painter.setPen(palette().windowText().color());
        painter.drawText(rect().adjusted(height(), 0, 0, 0), Qt::AlignVCenter, text());

        const double half = height() / 2.0;
        painter.translate(half, half);
        painter.rotate(isChecked() ? 90 : 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().windowText());
        painter.drawPolygon(QPolygonF({{-half / 4, -half / 2.5}, {half / 3, 0}, {-half / 4, half / 2.5}}));
    }
};

} // namespace

Section::Section(const QString& title, const std::vector<QWidget*>& contents, bool open)
    : heading_(new SectionHeading(title)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading_);
    auto* body = new QWidget;
    layout->addWidget(body, 1);

    auto* inner = new QVBoxLayout(body);
    inner->setContentsMargins(4, 3, 2, 2);
    inner->setSpacing(3);
    for (QWidget* content : contents)
        inner->addWidget(content);

    heading_->setChecked(open);
    body->setVisible(open);
    connect(heading_, &QToolButton::toggled, body, &QWidget::setVisible);
}

void Section::setOpen(bool open) {
    heading_->setChecked(open);
}

void revealControl(QWidget& control) {
    for (QWidget* above = control.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* section = dynamic_cast<Section*>(above))
            section->setOpen(true);
        if (auto* scroller = qobject_cast<QScrollArea*>(above)) {
            // The first round makes room for what was unfolded, the second widens the scroll bar's range.
            for (int round = 0; round < 2; ++round)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            scroller->ensureWidgetVisible(&control);
        }
    }
    control.setFocus(Qt::ShortcutFocusReason);
}

} // namespace pipelens
