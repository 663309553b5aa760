#pragma once

#include <QWidget>

namespace pipelens {

class Document;

/// A live control for each of the given rows of the parameter table, hidden while its row does not apply.
/// Each control's object name is its key.
class ParameterForm : public QWidget {
public:
    ParameterForm(Document& document, const std::vector<const char*>& keys, QWidget* parent = nullptr);
};

} // namespace pipelens
