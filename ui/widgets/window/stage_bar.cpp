#include "ui/widgets/window/stage_bar.h"

#include "core/io/translate.h"
#include "ui/widgets/controls/number_field.h"

#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QToolButton>

namespace pipelens {
namespace {

constexpr int notchesPerStage = 200;
constexpr int scrubberHeight = 18;

QFont emboldened(QFont type) {
    type.setBold(true);
    return type;
}

class StageButton : public QToolButton {
public:
    using QToolButton::QToolButton;

protected:
    void nextCheckState() override {} // the document says which stage is shown

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? palette().windowText() : palette().mid(), hasFocus() ? 2 : 1));
        painter.setBrush(isChecked()    ? palette().highlight()
                         : underMouse() ? palette().midlight()
                                        : palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.setFont(emboldened(font()));
        painter.setPen((isChecked() ? palette().highlightedText() : palette().text()).color());
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

StageBar::StageBar(Document& shown) : ToolWidget(shown), scrubber_(new QSlider(Qt::Horizontal, this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (int number = 0; number < stageCount; ++number) {
        const auto stage = Stage(number);
        QToolButton* button = buttons_[number] = new StageButton(this);
        button->setObjectName(QString("stage.") + stageKey(stage));
        button->setText(toQString(stageTitle(stage)));
        button->setCheckable(true);
        button->setAttribute(Qt::WA_Hover);
        connect(button, &QToolButton::clicked, this, [this, stage] { document.goToStage(stage); });
    }

    scrubber_->setObjectName("scrubber");
    scrubber_->setAccessibleName(Tr::tr("Stage"));
    scrubber_->setToolTip(Tr::tr("Drag to stop anywhere between two stages."));
    scrubber_->setRange(0, (stageCount - 1) * notchesPerStage);
    scrubber_->setSingleStep(notchesPerStage / 20);
    leaveWheelToScrolling(*scrubber_);
    scrubber_->setFocusPolicy(Qt::TabFocus); // after a drag, the arrow keys still step whole stages
    connect(scrubber_, &QSlider::valueChanged, this, [this](int notch) {
        const double position = double(notch) / notchesPerStage;
        const bool snaps = std::abs(position - std::round(position)) < 0.04;
        document.changeView(
            [&](ViewState& view) { view.position = snaps ? std::round(position) : position; });
    });
}

QSize StageBar::sizeHint() const {
    return minimumSizeHint();
}

QSize StageBar::minimumSizeHint() const {
    return {stageCount * fontMetrics().horizontalAdvance("Screen M"),
            fontMetrics().height() + 12 + scrubberHeight};
}

void StageBar::refresh() {
    const double position = document.view().position;
    for (int number = 0; number < stageCount; ++number)
        buttons_[number]->setChecked(number == std::lround(position));
    const QSignalBlocker silence(scrubber_);
    scrubber_->setValue(int(std::lround(position * notchesPerStage)));
}

void StageBar::resizeEvent(QResizeEvent* /*event*/) {
    int across = 0;
    for (const QToolButton* button : buttons_)
        across = std::max(across, QFontMetrics(emboldened(font())).horizontalAdvance(button->text()) + 22);
    across = std::min(across, width() / stageCount - 4);
    for (int number = 0; number < stageCount; ++number)
        buttons_[number]->setGeometry((width() - across) * number / (stageCount - 1), 2, across,
                                      height() - scrubberHeight - 3);
    // The handle stands under the middle of its stage's button.
    const int inset = (across - style()->pixelMetric(QStyle::PM_SliderLength)) / 2;
    scrubber_->setGeometry(inset, height() - scrubberHeight, width() - 2 * inset, scrubberHeight);
}

void StageBar::paintEvent(QPaintEvent* /*event*/) {
    const std::array<QString, stageCount - 1> steps{"M", "V", "P", "÷w", "", ""};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(emboldened(font()));
    for (int step = 0; step + 1 < stageCount; ++step) {
        const QRectF gap = QRectF(QRectF(buttons_[step]->geometry()).topRight(),
                                  QRectF(buttons_[step + 1]->geometry()).bottomLeft())
                               .adjusted(4, 0, -4, 0);
        if (gap.width() < 8)
            continue;
        const QPointF tip(gap.right(), gap.center().y());
        painter.setPen(QPen(palette().placeholderText(), 1.5));
        painter.drawLine(QPointF(gap.left(), tip.y()), tip);
        painter.drawPolyline(QPolygonF({tip + QPointF(-5, -4), tip, tip + QPointF(-5, 4)}));

        QRectF name(0, 0, painter.fontMetrics().horizontalAdvance(steps[step]) + 4, gap.height());
        name.moveCenter(gap.center() - QPointF(3, 0));
        if (steps[step].isEmpty() || name.width() + 6 > gap.width())
            continue;
        painter.fillRect(name, palette().window());
        painter.setPen(palette().windowText().color());
        painter.drawText(name, Qt::AlignCenter, steps[step]);
    }
}

} // namespace pipelens
