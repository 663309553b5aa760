#include "ui/widgets/lessons/paper_dialogs.h"

#include "core/io/homework/homework_file.h"
#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "ui/document/document.h"
#include "ui/export/equipped_loading.h"
#include "ui/export/paper/course_papers.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/lessons/course.h"
#include "ui/widgets/lessons/gallery.h"
#include "ui/widgets/window/files/file_dialogs.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QProgressDialog>
#include <QSpinBox>
#include <QTimer>

#include <QtConcurrentRun>

namespace pipelens {
namespace {

void saveHandoutOf(const Lesson& lesson, Document& document, QWidget& window) {
    const QString path =
        chooseFileToSave(window, lesson.id.isEmpty() ? QString("handout") : lesson.id, "PDF", "pdf");
    if (path.isEmpty())
        return;
    QProgressDialog progress(Tr::tr("Handout…"), Tr::tr("Cancel"), 0, 100, &window);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(0);
    const auto problem = writeHandout(lesson, path, [&](double done) {
        progress.setValue(int(100 * done));
        return !progress.wasCanceled();
    });
    if (!progress.wasCanceled())
        tellOutcome(document, window, path, problem);
}

} // namespace

void offerHandout(Course& course, QWidget& window) {
    Document& document = course.document();
    if (course.lesson() != nullptr) {
        saveHandoutOf(Lesson(*course.lesson()), document, window);
        return;
    }
    showGallery(window, document.theme(), [&](const QString& id) {
        // Once the gallery has closed.
        QTimer::singleShot(0, &window, [&, id] {
            Loading loading = equippedLoading();
            if (const Result<Lesson> lesson = openLesson(id, loading))
                saveHandoutOf(*lesson, document, window);
            else
                tellOutcome(document, window, id, lesson.problem());
        });
    });
}

void offerWorksheet(Document& document, QWidget& window) {
    QDialog dialog(&window);
    dialog.setObjectName("worksheetDialog");
    dialog.setWindowTitle(Tr::tr("Worksheet…"));
    auto* form = new QFormLayout(&dialog);
    auto* seed = new QSpinBox;
    seed->setRange(0, 999'999'999);
    seed->setValue(1);
    seed->setAccessibleName(Tr::tr("Sheet number"));
    auto* answers = new QCheckBox(Tr::tr("With the answers"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    form->addRow(Tr::tr("Sheet number"), seed);
    form->addRow(
        plainLabel(Tr::tr("Eight exercises on the whole course. The same number gives the same ones.")));
    form->addRow(answers);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString name =
        "worksheet-" + QString::number(seed->value()) + (answers->isChecked() ? "-answers" : "");
    if (const QString path = chooseFileToSave(window, name, "PDF", "pdf"); !path.isEmpty())
        tellOutcome(document, window, path,
                    writeWorksheet(std::uint64_t(seed->value()), answers->isChecked(), path));
}

void offerHomeworkCheck(Document& document, QWidget& window) {
    const QString path = chooseFileToOpen(window, Tr::tr("Check homework…"), "CSV", {"csv", "tsv", "txt"});
    if (path.isEmpty())
        return;
    QtConcurrent::run([path, scene = document.scene()] {
        const Result<CheckedHomework> checked = checkHomework(path, *scene);
        return std::pair(checked && checked->agrees,
                         checked ? checked->text() : toQString(checked.problem()));
    }).then(&window, [&window](const std::pair<bool, QString>& verdict) {
        QMessageBox* box = fileMessage(window, verdict.second, QMessageBox::Ok);
        box->setObjectName("homeworkVerdict");
        box->setIcon(verdict.first ? QMessageBox::Information : QMessageBox::Warning);
        box->open();
    });
}

} // namespace pipelens
