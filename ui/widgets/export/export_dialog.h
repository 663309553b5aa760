// One dialog for every export. The preview and the file are both made off the GUI thread.
#pragma once

#include "ui/document/document.h"
#include "ui/document/latest_job.h"
#include "ui/widgets/export/export_form.h"

#include <QDialog>

#include <atomic>

class QProgressBar;
class QPushButton;

namespace pipelens {

class ExportDialog : public QDialog {
public:
    explicit ExportDialog(const Figure& figure, QWidget* parent = nullptr);
    ~ExportDialog() override;

    /// What follows the choice of a file. The dialog closes when it is written, and otherwise says why not.
    void exportTo(const QString& path);
    /// What became of the last export.
    [[nodiscard]] QString message() const;
    /// Cancels the export that is running, or else closes.
    void reject() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What is left to do on the GUI thread when a worker is through.
    using Sequel = std::function<void()>;

    void updatePreview();
    void chooseFile();
    void copy();
    void start(std::function<Sequel(const Progress&)> work);
    void finish(bool succeeded, const QString& message);
    void setBusy(bool busy);

    ExportForm* form_;
    QLabel* preview_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* copyButton_;
    QPushButton* exportButton_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<int> previewNumber_ = 0;
    LatestJob<Sequel> previewJob_;
    LatestJob<Sequel> exportJob_;
};

/// Both panels, as the window shows them now.
Figure figureOf(const Document& document);

/// Where the last export went; at first, the user's pictures.
QString exportFolder();

// Each gives the words that tell the user how it went.
QString copyPicture(const Result<QImage>& image);
QString exportOutcome(const std::optional<Problem>& problem, const QString& path);

} // namespace pipelens
