#pragma once

#include "ui/widgets/tools/tool_widget.h"

class QTableView;

namespace pipelens {

/// The selected object's index list, three to a row, as far as it has been drawn.
class IndexList : public ToolWidget {
public:
    explicit IndexList(Document& shown);

protected:
    void refresh() override;

private:
    class Rows;
    Rows* rows_;
    QTableView* table_;
};

} // namespace pipelens
