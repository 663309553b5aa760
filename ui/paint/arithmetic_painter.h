// Sets a stage's sum as a textbook would, in the window and in PNG, SVG and PDF alike.
#pragma once

#include "core/teach/arithmetic/arithmetic.h"
#include "ui/paint/theme.h"

#include <QHash>
#include <QRectF>
#include <QStaticText>

class QPainter;

namespace pipelens {

/// Keep one from frame to frame: it remembers the text that it has laid out.
class ArithmeticPainter {
public:
    /// Fits the sum and its words into `area`, the words beside or above it, whichever leaves larger numbers.
    void layOut(const Arithmetic& arithmetic, const QRectF& area, const Theme& theme);

    /// Paints no background. `lit` is a coordinate of the result: what made it is lit, and its sum written
    /// out.
    void paint(QPainter& painter, std::optional<int> lit = {}) const;

    /// The coordinate that the result, or the matrix's row for it, has at a point.
    [[nodiscard]] std::optional<int> coordinateAt(const QPointF& position) const;
    [[nodiscard]] QRectF resultCell(int coordinate) const;
    [[nodiscard]] int numberPixelSize() const { return numbers_.font.pixelSize(); }

private:
    /// The equation is laid out in ems, and scaled to fit afterwards.
    struct Cell {
        QRectF box;
        QString text;
        Ink ink = Ink::Text;
        bool caption = false;
        bool changed = false;
    };

    struct TypeCase {
        QFont font;
        mutable QHash<QString, QStaticText> set;

        void use(const QFont& wanted);
        [[nodiscard]] QStaticText operator[](const QString& text) const;
    };

    struct Paragraph {
        QString words;
        QSizeF room;
        QFont asked;
        QFont font;
        QStaticText text;

        /// Shrinks the type until the words fit.
        void fit(const QString& newWords, const QSizeF& newRoom, const QFont& largest);
        void paint(QPainter& painter, const QPointF& at, const QColor& color) const;
    };

    using Grid = std::vector<std::vector<Cell>>;

    double widthOf(QString text);
    void layOutEquation();
    void addSign(const QString& sign);
    QRectF addBlock(const Text& name, Grid grid, bool bracketed = true);
    QRectF addVector(const NamedVector& vector);
    void addMatrix(const NamedMatrix& matrix);
    void addAxisLetters(const QRectF& result);
    void layOutWords(const QRectF& room, bool beside);
    [[nodiscard]] QRectF placed(const QRectF& ems) const;
    [[nodiscard]] QRectF quarterOf(const QRectF& block, int coordinate) const;
    void paintLight(QPainter& painter, int lit) const;

    Arithmetic arithmetic_;
    Theme theme_;
    std::vector<Cell> cells_;
    std::vector<QRectF> brackets_;
    QRectF input_, result_, divisor_;
    std::array<QRectF, 4> matrixParts_; ///< the row, or column, that makes each coordinate
    QSizeF extent_;
    QPointF origin_;
    double em_ = 1;

    QHash<QString, double> widths_;
    TypeCase numbers_, names_;
    Paragraph sentence_, note_;
    QPointF sentenceAt_, noteAt_;
    QRectF sumRoom_;
};

/// For a picture that is painted once.
void paintArithmetic(QPainter& painter, const QRectF& area, const Scene& scene, const ViewState& view,
                     const Theme& theme);

} // namespace pipelens
