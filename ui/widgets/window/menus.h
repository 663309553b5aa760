#pragma once

namespace pipelens {

class Document;
class MainWindow;

void addMenusAndToolBar(Document& document, MainWindow& window);

} // namespace pipelens
