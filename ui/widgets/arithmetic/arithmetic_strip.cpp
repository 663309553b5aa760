#include "ui/widgets/arithmetic/arithmetic_strip.h"

#include "core/io/translate.h"
#include "ui/widgets/tools/maths/tool_parts.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

namespace pipelens {

ArithmeticStrip::ArithmeticStrip(Document& shown, QWidget* parent) : ToolWidget(shown, parent) {
    setObjectName("arithmetic");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::themeChanged, this, &QWidget::updateGeometry);
    connect(&document, &Document::borrowedChanged, this, &QWidget::updateGeometry);
}

QSize ArithmeticStrip::sizeHint() const {
    const double room = isWindow() ? 720 : window()->height();
    // Under a lesson's text, the pictures have little height to spare.
    const double wanted = std::min(document.theme().scale, document.borrowed() ? 1.1 : 2);
    const double natural = 150 * std::max({0.7, room / 720, std::min(wanted, room / 510)});
    return {600, qRound(natural)};
}

void ArithmeticStrip::refresh() {
    if (scene_ != document.scene())
        beforeEdit_ = std::exchange(scene_, document.scene());
    const std::size_t object = document.selection().object;
    if (beforeEdit_ && (object >= beforeEdit_->objects.size() ||
                        beforeEdit_->objects[object].mesh != document.object().mesh))
        beforeEdit_.reset();

    arithmetic_ = arithmeticOf(*scene_, document.chain(), document.view());
    if (beforeEdit_)
        markChanges(arithmetic_, arithmeticOf(*beforeEdit_, makeChain(*beforeEdit_), document.view()));
    figure_.layOut(arithmetic_, rect(), document.theme());
    if (const QString sentence = toQString(arithmetic_.sentence); sentence != accessibleName())
        setAccessibleName(sentence);
    update();
}

bool ArithmeticStrip::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        updateGeometry();
    return false;
}

void ArithmeticStrip::showEvent(QShowEvent* event) {
    window()->installEventFilter(this);
    updateGeometry();
    ToolWidget::showEvent(event);
}

void ArithmeticStrip::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void ArithmeticStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        refresh();
}

void ArithmeticStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), document.theme().paper);
    figure_.paint(painter, lit_);
}

void ArithmeticStrip::light(std::optional<int> coordinate) {
    if (std::exchange(lit_, coordinate) != coordinate)
        update();
}

void ArithmeticStrip::mouseMoveEvent(QMouseEvent* event) {
    light(figure_.coordinateAt(event->position()));
}

void ArithmeticStrip::leaveEvent(QEvent* /*event*/) {
    light(std::nullopt);
}

void ArithmeticStrip::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy the sums"), this,
                    [this] {
                        QString sums;
                        for (int coordinate = 0; coordinate < 4; ++coordinate)
                            sums += QString::fromStdString(writtenSum(arithmetic_, coordinate)) + u'\n';
                        QGuiApplication::clipboard()->setText(sums.replace(QChar::Nbsp, u' '));
                    })
        ->setEnabled(arithmetic_.input.has_value());
    menu->addAction(Tr::tr("Copy as a picture"), this,
                    [this] { QGuiApplication::clipboard()->setPixmap(grab()); });
    const Stage stage = document.view().stage();
    const bool open = document.view().hidden == Hidden::Nothing;
    QMenu* matrix = menu->addMenu(Tr::tr("Copy matrix"));
    addCopyAsCode(*matrix, document, [stage] { return stage; });
    matrix->setEnabled(open && arithmetic_.matrix);
    QMenu* chain = menu->addMenu(Tr::tr("Copy chain"));
    addCopyAsCode(*chain, document, [] { return std::nullopt; });
    chain->setEnabled(open);
    menu->addSeparator();
    for (const char* key : {"show.formulas", "show.rowVectors"}) {
        const Parameter& row = parameter(key);
        QAction* action = menu->addAction(toQString(row.label), this, [this, &row](bool on) {
            document.set(row, on);
            document.endGesture();
        });
        action->setCheckable(true);
        action->setChecked(std::get<bool>(row.get(document.draft(), 0)));
    }
    menu->popup(event->globalPos());
}

} // namespace pipelens
