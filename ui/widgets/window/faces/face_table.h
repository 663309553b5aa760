#pragma once

#include "ui/widgets/tools/tool_widget.h"

class QLabel;
class QTableView;

namespace pipelens {

class FaceModel;

/// nz, zz and facing of each face ("faceTable"), with their counts ("faceCounts").
class FaceTable : public ToolWidget {
public:
    explicit FaceTable(Document& shown);

protected:
    void refresh() override;

private:
    void showCounts();
    void showSelection();

    FaceModel* model_;
    QTableView* table_;
    QLabel* counts_;
    std::optional<Index> scrolledTo_;
    bool following_ = false; ///< the table's selection is being set from the document's
};

} // namespace pipelens
