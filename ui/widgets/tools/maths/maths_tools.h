// The docks that open up the pipeline's arithmetic.
#pragma once

class QWidget;

namespace pipelens {

class Document;

QWidget* makeVertexTool(Document& document);
QWidget* makeStackTool(Document& document);
QWidget* makeClippingTool(Document& document);
QWidget* makeEulerTool(Document& document);

} // namespace pipelens
