#pragma once

#include <QWidget>

#include <functional>
#include <vector>

namespace pipelens {

class Document;
struct Parameter;

/// A live control for each of the given rows of the parameter table, hidden while its row does not apply.
/// Each control's object name is its key; parameter_control.h says which widgets they are.
class ParameterForm : public QWidget {
public:
    ParameterForm(Document& document, const std::vector<const char*>& keys, QWidget* parent = nullptr);
    /// For rows that are not in the table.
    static ParameterForm* ofOwnRows(Document& document, std::vector<Parameter> rows);

    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    ParameterForm(const std::vector<const Parameter*>& rows, Document& document, QWidget* parent);

    std::vector<std::function<void()>> refreshers_;
};

} // namespace pipelens
