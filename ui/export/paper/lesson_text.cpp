#include "ui/export/paper/lesson_text.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocumentFragment>

namespace pipelens {
namespace {

void tieFigures(QTextDocument& text) {
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        for (const QRegularExpressionMatch& match : spacesInFigures().globalMatch(block.text())) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + int(match.capturedStart()));
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.insertText(QChar(QChar::Nbsp));
        }
    }
}

} // namespace

const QRegularExpression& spacesInFigures() {
    static const QRegularExpression space(R"((?<=[\d°],) (?=[−\d][−\d.°, ]*\))|(?<= [=×]) | (?=[=×] ))");
    return space;
}

void setLessonText(QTextDocument& document, const QString& markdown) {
    // A document that is never laid out never asks for an image.
    QTextDocument draft;
    draft.setDefaultFont(document.defaultFont());
    draft.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                    QTextDocument::MarkdownNoHTML);
    tieFigures(draft);
    const int size = document.defaultFont().pixelSize();
    QTextCursor cursor(&draft);
    for (QTextBlock block = draft.begin(); block.isValid(); block = block.next()) {
        const auto runs = block.textFormats();
        for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
            cursor.setPosition(block.position() + run->start);
            cursor.setPosition(block.position() + run->start + run->length, QTextCursor::KeepAnchor);
            QTextCharFormat plain;
            plain.setFontWeight(run->format.fontWeight());
            plain.setFontItalic(run->format.fontItalic());
            plain.setFontStrikeOut(run->format.fontStrikeOut());
            if (run->format.fontFixedPitch() ||
                block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
                plain.setFontFamilies({"DejaVu Sans Mono", "Consolas", "Menlo"});
                plain.setFontStyleHint(QFont::Monospace);
                plain.setProperty(QTextFormat::FontPixelSize, size * 9 / 10);
            }
            if (run->format.isImageFormat())
                cursor.removeSelectedText();
            else
                cursor.setCharFormat(plain);
        }
        cursor.setPosition(block.position());
        QTextBlockFormat spacing = block.blockFormat();
        const bool tight = block.textList() != nullptr ||
                           spacing.hasProperty(QTextFormat::BlockCodeLanguage) ||
                           cursor.currentTable() != nullptr;
        spacing.setTopMargin(tight ? 0 : size * 0.4);
        spacing.setBottomMargin(tight ? 0 : size * 0.4);
        spacing.setNonBreakableLines(false);
        cursor.setBlockFormat(spacing);
    }
    document.clear();
    document.setIndentWidth(1.5 * size);
    QTextCursor(&document).insertFragment(QTextDocumentFragment(&draft));
}

} // namespace pipelens
