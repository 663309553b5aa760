#include "ui/export/paper/lesson_text.h"

#include "core/io/translate.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocumentFragment>

namespace pipelens {
namespace {

constexpr QChar boldPadding(0x2060); // neither a space nor punctuation

/// Markdown does not start or end bold between a letter and a punctuation mark, which is just where Chinese
/// and Korean put it.
QString withBoldPadded(QString markdown) {
    static const QRegularExpression bold(R"((?<![*\\])(\*{2,3})([^*\s](?:[^*\n]*[^*\s])?)\1(?!\*))");
    return markdown.replace(bold, QString(R"(\1%1\2%1\1)").arg(boldPadding));
}

/// Of matches one character long.
void replaceAll(QTextDocument& text, const QRegularExpression& pattern, const QString& replacement) {
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        int start = block.position();
        for (const QRegularExpressionMatch& match : pattern.globalMatch(block.text())) {
            QTextCursor cursor(block);
            cursor.setPosition(start + int(match.capturedStart()));
            cursor.setPosition(cursor.position() + 1, QTextCursor::KeepAnchor);
            cursor.insertText(replacement);
            start += int(replacement.size()) - 1;
        }
    }
}

const QRegularExpression& spacesInFigures() {
    static const QRegularExpression space(
        R"((?<=[\d°],) (?=[−\d][−\d.°, ]*\))|(?<= [=×≥≤·+−/]) | (?=[=×≥≤·+−/] ))");
    return space;
}

} // namespace

QString unbroken(const Text& text) {
    return toQString(text).replace(spacesInFigures(), QString(QChar::Nbsp));
}

void setLessonText(QTextDocument& document, const QString& markdown) {
    // A document that is never laid out never asks for an image.
    QTextDocument draft;
    draft.setDefaultFont(document.defaultFont());
    draft.setMarkdown(withBoldPadded(markdown),
                      QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                          QTextDocument::MarkdownNoHTML);
    replaceAll(draft, QRegularExpression(QString(boldPadding)), {});
    replaceAll(draft, spacesInFigures(), QChar(QChar::Nbsp));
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
