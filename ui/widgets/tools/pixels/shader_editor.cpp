#include "ui/widgets/tools/pixels/shader_editor.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>

namespace pipelens {

ShaderEditor::ShaderEditor() : gutter_(new QWidget(this)) {
    QFont code; // its size is the window's, which grows for a presenter
    code.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    setFont(code);
    setTabChangesFocus(true);
    setCenterOnScroll(true);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
}

void ShaderEditor::markLine(int line) {
    // A missing brace is reported after the last line.
    line = std::min(line, blockCount());
    const bool moved = std::exchange(marked_, line) != line;
    QList<QTextEdit::ExtraSelection> marks;
    if (line > 0) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
        mark.format.setBackground(QColor(230, 60, 40, 90));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks << mark;
        if (moved && !hasFocus()) {
            setTextCursor(mark.cursor);
            centerCursor();
        }
    }
    setExtraSelections(marks);
    gutter_->update();
}

void ShaderEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    const int width = fontMetrics().horizontalAdvance("888") + 4;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

bool ShaderEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != gutter_ || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    QPainter painter(gutter_);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row = blockBoundingGeometry(block).translated(contentOffset());
        if (row.top() > gutter_->height())
            break;
        const int line = block.blockNumber() + 1;
        const QRectF cell(0, row.top(), gutter_->width() - 2, fontMetrics().height());
        if (line == marked_)
            painter.fillRect(cell, QColor(0xc0, 0x20, 0x10));
        painter.setPen(line == marked_ ? QColor(Qt::white) : palette().color(QPalette::WindowText));
        painter.drawText(cell, Qt::AlignRight, QString::number(line));
    }
    return true;
}

} // namespace pipelens
