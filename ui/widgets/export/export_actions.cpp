#include "ui/widgets/export/export_actions.h"

#include "core/io/translate.h"
#include "ui/gl/offscreen.h"
#include "ui/widgets/export/export_dialog.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QPointer>
#include <QThreadPool>

namespace pipelens {
namespace {

/// Makes pictures of the document as it is at each key press, one after another, off the GUI thread.
class QuickExports : public QObject {
public:
    QuickExports(Document& document, QObject* parent) : QObject(parent), document_(&document) {
        worker_.setMaxThreadCount(1);
    }

    void copy() {
        worker_.start([this, figure = snapshot()] {
            QMetaObject::invokeMethod(
                this, [this, image = figureImage(figure, defaultSize(figure))] { post(copyPicture(image)); });
        });
    }

    void saveScreenshot() {
        const Result<QString> path = claimScreenshotName(exportFolder());
        if (!path) {
            post(toQString(path.problem()));
            return;
        }
        worker_.start([this, job = ExportJob{snapshot()}, path = *path] {
            const auto problem = exportFile(job, path);
            if (problem)
                QFile::remove(path);
            QMetaObject::invokeMethod(this, [this, problem, path] { post(exportOutcome(problem, path)); });
        });
    }

private:
    [[nodiscard]] Figure snapshot() const {
        prepareWorkerGl();
        document_->arrive();
        return figureOf(*document_);
    }

    void post(const QString& message) const {
        if (document_)
            emit document_->messagePosted(message);
    }

    QPointer<Document> document_;
    QThreadPool worker_; ///< waits for its work when it goes
};

} // namespace

void addExportActions(QMenu& menu, Document& document, QWidget& window) {
    auto* quick = new QuickExports(document, &menu);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act) {
        QAction* action = menu.addAction(text, key, quick, act);
        action->setObjectName(name);
        window.addAction(action);
    };
    add("export", Tr::tr("Export…"), Qt::CTRL | Qt::Key_E, [&] {
        document.arrive();
        auto* dialog = new ExportDialog(figureOf(document), &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, &document,
                         [&document, dialog] { emit document.messagePosted(dialog->message()); });
        dialog->open();
    });
    add("copyPicture", Tr::tr("Copy picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [quick] { quick->copy(); });
    add("screenshot", Tr::tr("Save screenshot"), Qt::Key_F12, [quick] { quick->saveScreenshot(); });
}

} // namespace pipelens
