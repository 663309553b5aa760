#include "ui/paint/arithmetic_painter.h"

#include "core/io/translate.h"

#include <QFontMetricsF>
#include <QPainter>

#include <numeric>

namespace pipelens {
namespace {

// In ems of the numbers' type.
constexpr double entryHeight = 1.26;
constexpr double captionHeight = 1.15;
constexpr double entryPadding = 0.55;
constexpr double formulaGap = 0.7;
constexpr double captionSize = 0.82;

constexpr QRgb highlighter = 0xffd83d;
constexpr std::array coordinateInks{Ink::X, Ink::Y, Ink::Z, Ink::Text};

// A decimal without a sign leaves room for one, so that the points line up.
bool lacksSign(const QString& entry) {
    return entry.contains(u'.') && !entry.startsWith(u'−');
}

QString withRoomForSign(const QString& entry) {
    return lacksSign(entry) ? u'−' + entry : entry;
}

QColor washOf(QColor color, float alpha) {
    color.setAlphaF(alpha);
    return color;
}

} // namespace

void ArithmeticPainter::TypeCase::use(const QFont& wanted) {
    if (font != wanted || set.size() > 500)
        set.clear();
    font = wanted;
}

QStaticText ArithmeticPainter::TypeCase::operator[](const QString& text) const {
    auto found = set.find(text);
    if (found == set.end()) {
        found = set.insert(text, QStaticText(text));
        found->setTextFormat(Qt::PlainText);
        found->prepare({}, font);
    }
    return *found;
}

void ArithmeticPainter::Paragraph::fit(const QString& newWords, const QSizeF& newRoom, const QFont& largest) {
    if (words == newWords && room == newRoom && asked == largest)
        return;
    words = newWords, room = newRoom, asked = font = largest;
    text = QStaticText(words);
    text.setTextFormat(Qt::PlainText);
    text.setTextWidth(room.width());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    text.setTextOption(wrapping);
    text.prepare({}, font);
    while (text.size().height() > room.height() && font.pixelSize() > 4) {
        font.setPixelSize(font.pixelSize() * 15 / 16);
        text.prepare({}, font);
    }
}

void ArithmeticPainter::Paragraph::paint(QPainter& painter, const QPointF& at, const QColor& color) const {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawStaticText(at, text);
}

// All digits count as 0, so that the layout holds still while a slider moves.
double ArithmeticPainter::widthOf(QString text) {
    std::replace_if(
        text.begin(), text.end(), [](QChar letter) { return letter.isDigit(); }, u'0');
    auto found = widths_.find(text);
    if (found == widths_.end()) {
        const QFont large = theme_.font(4);
        found = widths_.insert(text, QFontMetricsF(large).horizontalAdvance(text) / large.pixelSize());
    }
    return *found;
}

void ArithmeticPainter::addSign(const QString& sign) {
    cells_.push_back({{extent_.width(), captionHeight, 1.4, extent_.height() - captionHeight}, sign});
    extent_.rwidth() += 1.4;
}

QRectF ArithmeticPainter::addBlock(const Text& name, Grid grid, bool bracketed) {
    std::vector<double> widths(grid[0].size(), widthOf(QStringLiteral("−0.000")));
    for (const auto& row : grid) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QString& text = row[column].text;
            const double gap = text.contains(u' ') || text.contains(u'/') ? formulaGap : 0;
            widths[column] = std::max(widths[column], widthOf(withRoomForSign(text)) + gap);
        }
    }
    const double height = entryHeight * double(grid.size());
    QRectF block(extent_.width(), (captionHeight + extent_.height() - height) / 2, 0, height);
    const QString caption = toQString(name);
    const double natural =
        std::accumulate(widths.begin(), widths.end(), entryPadding * double(widths.size()));
    const double stretch =
        std::max(0.0, widthOf(caption) * captionSize * 1.15 - natural) / double(widths.size());
    for (std::size_t column = 0; column < widths.size(); ++column) {
        const double width = widths[column] + entryPadding + stretch;
        for (std::size_t row = 0; row < grid.size(); ++row) {
            Cell& cell = grid[row][column];
            cell.box = {block.right(), block.top() + entryHeight * double(row), width, entryHeight};
            cells_.push_back(std::move(cell));
        }
        block.setWidth(block.width() + width);
    }
    cells_.push_back({{block.left(), block.top() - captionHeight, block.width(), captionHeight},
                      caption,
                      Ink::Text,
                      true});
    if (bracketed)
        brackets_.push_back(block);
    extent_.setWidth(block.right());
    return block;
}

QRectF ArithmeticPainter::addVector(const NamedVector& vector) {
    Grid grid(arithmetic_.rowVectors ? 1 : 4);
    for (int index = 0; index < 4; ++index) {
        const Entry& entry = vector.entries[index];
        grid[arithmetic_.rowVectors ? 0 : index].push_back(
            {{}, QString::fromStdString(entry.text), coordinateInks[index], false, entry.changed});
    }
    return addBlock(vector.name, std::move(grid));
}

void ArithmeticPainter::addMatrix(const NamedMatrix& matrix) {
    const bool transposed = arithmetic_.rowVectors;
    Grid grid(4);
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            const Entry& entry = transposed ? matrix.rows[column][row] : matrix.rows[row][column];
            grid[row].push_back({{},
                                 QString::fromStdString(entry.text),
                                 entry.text == "0" ? Ink::Muted : Ink::Text,
                                 false,
                                 entry.changed});
        }
    }
    const std::size_t first = cells_.size(); // they are added column by column
    addBlock(matrix.name, std::move(grid));
    for (std::size_t part = 0; part < 4; ++part) {
        matrixParts_[part] = transposed ? cells_[first + 4 * part].box | cells_[first + 4 * part + 3].box
                                        : cells_[first + part].box | cells_[first + part + 12].box;
    }
}

void ArithmeticPainter::addAxisLetters(const QRectF& result) {
    for (int index = 0; index < 4; ++index) {
        QRectF box = quarterOf(result, index);
        box = arithmetic_.rowVectors ? box.translated(0, entryHeight)
                                     : QRectF(box.right() + 0.1, box.top(), 1, box.height());
        cells_.push_back({box, QString(QLatin1Char("xyzw"[index])), coordinateInks[index], true});
        extent_.setWidth(std::max(extent_.width(), box.right()));
    }
}

void ArithmeticPainter::layOutEquation() {
    const auto& [sentence, note, rowVectors, matrix, input, result] = arithmetic_;
    cells_.clear();
    brackets_.clear();
    matrixParts_ = {};
    input_ = result_ = divisor_ = {};
    extent_ = {0, captionHeight + 4 * entryHeight};
    if (input && (rowVectors || !matrix)) {
        input_ = addVector(*input);
        addSign(matrix ? QStringLiteral("×") : QStringLiteral("÷"));
    }
    if (matrix) {
        addMatrix(*matrix);
    } else if (input) {
        const Entry& w = input->entries[3];
        divisor_ = addBlock(Text::verbatim("w"),
                            {{{{}, QString::fromStdString(w.text), Ink::Text, false, w.changed}}}, false);
    }
    if (input && matrix && !rowVectors) {
        addSign(QStringLiteral("×"));
        input_ = addVector(*input);
    }
    if (input)
        addSign(QStringLiteral("="));
    if (result) {
        result_ = addVector(*result);
        addAxisLetters(result_);
    }
}

void ArithmeticPainter::layOutWords(const QRectF& room, bool beside) {
    const double size = std::max(em_, beside ? room.height() / 7.5 : 0) / theme_.font().pixelSize();
    const QString sentence = toQString(arithmetic_.sentence), note = toQString(arithmetic_.note);
    const bool strip = !beside && room.width() > 12 * room.height();
    sentence_.fit(sentence,
                  {room.width(), room.height() * (strip              ? 0.56
                                                  : note.size() > 50 ? 0.55
                                                                     : 0.7)},
                  theme_.font(0.86 * size));
    const double used = sentence_.text.size().height(), gap = beside ? 0.3 * em_ : 0;
    note_.fit(note, {room.width(), room.height() - used - gap}, theme_.font(0.75 * size));
    const double spare = room.height() - used - gap - note_.text.size().height();
    sentenceAt_ = room.topLeft() + QPointF(0, spare / 2);
    noteAt_ = sentenceAt_ + QPointF(0, used + gap);
    sumRoom_ = room;
}

void ArithmeticPainter::layOut(const Arithmetic& arithmetic, const QRectF& area, const Theme& theme) {
    arithmetic_ = arithmetic;
    theme_ = theme;
    layOutEquation();

    const double margin = std::min(area.width(), area.height()) * 0.035;
    const QRectF room = area.adjusted(2 * margin, margin, -2 * margin, -margin);
    const bool words = !arithmetic.sentence.empty();
    const auto emFor = [&](double moreWidth, double moreHeight) {
        return std::min(room.width() / (extent_.width() + moreWidth),
                        room.height() / (extent_.height() + moreHeight));
    };
    // The words need about this many square ems.
    constexpr double wordsArea = 84;
    const double wordsWidth = words ? wordsArea / extent_.height() : 0;
    double wordsHeight = words ? 2 : 0;
    while (words && wordsHeight < 8 && wordsHeight * room.width() < wordsArea * emFor(0, wordsHeight))
        wordsHeight += 1;
    const bool beside = emFor(wordsWidth, 0) >= emFor(0, wordsHeight);
    em_ = std::max(1.0, std::floor(beside ? emFor(wordsWidth, 0) : emFor(0, wordsHeight)));

    const QSizeF size = extent_ * em_;
    origin_ = room.center() - QPointF(size.width(), size.height()) / 2;
    if (words && beside) {
        const double width = std::min(room.width() - size.width(), 24 * em_);
        origin_.rx() += width / 2;
        layOutWords({origin_.x() - width, room.top(), width - 0.7 * em_, room.height()}, true);
    } else if (words) {
        const double height = std::min(room.height() - size.height(), (wordsHeight + 1) * em_);
        origin_.ry() += height / 2;
        layOutWords({room.left(), origin_.y() - height, room.width(), height}, false);
    } else {
        layOutWords({}, false);
    }
    const double relative = em_ / (16 * theme.scale);
    numbers_.use(theme.font(relative));
    names_.use(theme.font(relative * captionSize, true));
}

QRectF ArithmeticPainter::placed(const QRectF& ems) const {
    return {origin_ + ems.topLeft() * em_, ems.size() * em_};
}

QRectF ArithmeticPainter::quarterOf(const QRectF& block, int coordinate) const {
    const QSizeF size = arithmetic_.rowVectors ? QSizeF(block.width() / 4, block.height())
                                               : QSizeF(block.width(), block.height() / 4);
    const QPointF step = arithmetic_.rowVectors ? QPointF(size.width(), 0) : QPointF(0, size.height());
    return {block.topLeft() + step * coordinate, size};
}

QRectF ArithmeticPainter::resultCell(int coordinate) const {
    return placed(quarterOf(result_, coordinate));
}

std::optional<int> ArithmeticPainter::coordinateAt(const QPointF& position) const {
    for (int coordinate = 0; coordinate < 4 && arithmetic_.input; ++coordinate) {
        if (resultCell(coordinate).contains(position) || placed(matrixParts_[coordinate]).contains(position))
            return coordinate;
    }
    return std::nullopt;
}

void ArithmeticPainter::paintLight(QPainter& painter, int lit) const {
    const QColor color = theme_.color(coordinateInks[lit]);
    painter.setPen(QPen(color, em_ / 16));
    painter.setBrush(washOf(color, 0.13F));
    const bool divides = arithmetic_.divides();
    for (const QRectF& part : {divides ? divisor_ : matrixParts_[lit],
                               divides ? quarterOf(input_, lit) : input_, quarterOf(result_, lit)})
        painter.drawRoundedRect(placed(part.adjusted(0.1, 0.03, -0.1, -0.03)), em_ / 5, em_ / 5);

    Paragraph sum;
    sum.fit(QString::fromStdString(writtenSum(arithmetic_, lit)), sumRoom_.size(), numbers_.font);
    sum.paint(painter, sumRoom_.topLeft() + QPointF(0, (sumRoom_.height() - sum.text.size().height()) / 2),
              color);
}

void ArithmeticPainter::paint(QPainter& painter, std::optional<int> lit) const {
    painter.save();
    // Upright rectangles on whole units need no antialiasing, and are much quicker without.
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QColor mark = theme_.color(Ink::Camera), ink = theme_.color(Ink::Text);
    const int rule = std::max(1, qRound(em_ / 12)), serif = qRound(em_ * 0.3);
    for (const Cell& cell : cells_) {
        if (!cell.changed)
            continue;
        const QRect box = placed(cell.box.adjusted(0.2, 0.08, -0.2, -0.08)).toRect();
        painter.fillRect(box, washOf(highlighter, theme_.kind == Theme::Kind::Light ? 0.3F : 0.16F));
        painter.fillRect(box.left(), box.bottom(), box.width(), std::max(1, rule / 2), mark);
    }
    for (const QRectF& block : brackets_) {
        const QRect box = placed(block).toRect();
        for (const int x : {box.left(), box.right() + 1 - rule})
            painter.fillRect(x, box.top(), rule, box.height(), ink);
        for (const int x : {box.left(), box.right() + 1 - serif}) {
            painter.fillRect(x, box.top(), serif, rule, ink);
            painter.fillRect(x, box.bottom() + 1 - rule, serif, rule, ink);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (lit && arithmetic_.input) {
        paintLight(painter, *lit);
    } else if (!arithmetic_.sentence.empty()) {
        sentence_.paint(painter, sentenceAt_, ink);
        note_.paint(painter, noteAt_, theme_.color(Ink::Muted));
    }
    for (const bool smallType : {false, true}) {
        const TypeCase& type = smallType ? names_ : numbers_;
        painter.setFont(type.font);
        for (const Cell& cell : cells_) {
            if (cell.caption != smallType)
                continue;
            const QStaticText text = type[cell.text];
            QPointF at = placed(cell.box).center() - QPointF(text.size().width(), text.size().height()) / 2;
            if (!smallType && lacksSign(cell.text))
                at.rx() += type[QStringLiteral("−")].size().width() / 2;
            painter.setPen(theme_.color(cell.ink));
            painter.drawStaticText(QPointF(at.toPoint()), text);
        }
    }
    painter.restore();
}

void paintArithmetic(QPainter& painter, const QRectF& area, const Scene& scene, const ViewState& view,
                     const Theme& theme) {
    ArithmeticPainter figure;
    figure.layOut(arithmeticOf(scene, makeChain(scene), view), area, theme);
    figure.paint(painter);
}

} // namespace pipelens
