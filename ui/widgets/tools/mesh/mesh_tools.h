#pragma once

class QWidget;

namespace pipelens {

class Document;

/// Which faces show: the two short cuts, winding, and the ways to hide surfaces.
QWidget* makeFacingTool(Document& document);

/// How a sphere is built from two angles and a list of indices.
QWidget* makeSphereTool(Document& document);

} // namespace pipelens
