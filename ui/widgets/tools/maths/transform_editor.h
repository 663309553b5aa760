#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QLabel;

namespace pipelens {

class NumberField;
class ParameterForm;

/// The controls for one of the selected object's transforms, whatever its kind.
class TransformEditor : public QWidget {
public:
    explicit TransformEditor(Document& document);

    /// With no such step it shows nothing.
    void display(std::size_t step);

private:
    [[nodiscard]] const Transform* stepOf(const Object& object) const;
    [[nodiscard]] std::vector<Parameter> rows();
    QWidget* makeMatrixFields();
    void editMatrix(const std::function<void(Mat4&)>& change);
    void pasteMatrix();

    Document& document_;
    std::size_t step_ = 0;
    ParameterForm* form_;
    std::array<NumberField*, 16> entries_{};
    QLabel* pasteProblem_ = nullptr;
    QWidget* matrixFields_;
};

} // namespace pipelens
