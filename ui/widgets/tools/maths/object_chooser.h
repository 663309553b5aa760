#pragma once

#include "ui/widgets/tools/tool_widget.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace pipelens {

/// Chooses, adds, renames and removes objects, and gives them parents.
class ObjectChooser : public ToolWidget {
public:
    explicit ObjectChooser(Document& shown);

private:
    void refresh() override;
    void fillAddMenu(QMenu& menu);
    void rename();

    QComboBox* objects_;
    QPushButton* remove_;
    QLineEdit* name_;
    QComboBox* parent_;
    QLabel* nameProblem_;
    std::vector<std::pair<std::string, std::string>> listed_; ///< each object's name and parent
    std::size_t selected_ = 0;
};

} // namespace pipelens
