#pragma once

#include "core/pipeline/facing.h"
#include "ui/document/latest_job.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace pipelens {

class Document;

/// The selected object's faces. A row is judged when it is asked for. Only the counts and the order need
/// every face; for a large mesh they come from a worker, a few times a second.
class FaceModel : public QAbstractTableModel {
public:
    enum Column { Number, Nz, Zz, FacingColumn, ColumnCount };
    enum Role { BarRole = Qt::UserRole, WrongRole };

    FaceModel(Document& document, QObject* parent);

    /// Catches up with the document.
    void refresh();
    [[nodiscard]] Index faceAt(int row) const;
    [[nodiscard]] int rowOf(Index face) const;
    /// Unset until they have been counted, and while the class is to predict them.
    [[nodiscard]] std::optional<FacingCounts> counts() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    /// All that the rows depend on.
    struct Subject {
        MeshPtr mesh;
        Mat4 viewFromModel{1};
        Mat4 projection{1};
        double zSign = 1;
        bool concealed = false;

        bool operator==(const Subject&) const = default;
    };
    struct Survey {
        FacingCounts counts;
        std::size_t faceCount = 0;
        bool reversed = false;
        std::vector<Index> faceOfRow; ///< both are empty where the rows go by number
        std::vector<Index> rowOfFace;
    };

    [[nodiscard]] bool large() const;
    [[nodiscard]] QString cellText(const Verdict& verdict, int column) const;
    void survey();
    void announce();

    Document& document_;
    Subject subject_;
    std::optional<FaceJudge> judge_;
    int sortColumn_ = Number;
    bool descending_ = false;
    std::optional<Survey> survey_;
    QTimer pause_;
    LatestJob<Survey> job_;
};

} // namespace pipelens
