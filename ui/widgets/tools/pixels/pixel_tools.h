// The tools for the end of the pipeline.
#pragma once

class QWidget;

namespace pipelens {

class Document;

QWidget* makePixelTool(Document& document);
QWidget* makeDepthTool(Document& document);
QWidget* makeTextureTool(Document& document);
QWidget* makeDrawCallTool(Document& document);

} // namespace pipelens
