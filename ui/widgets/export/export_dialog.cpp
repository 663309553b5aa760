#include "ui/widgets/export/export_dialog.h"

#include "core/io/translate.h"
#include "ui/export/animation.h"
#include "ui/gl/offscreen.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/window/files/file_dialogs.h"
#include "ui/widgets/window/user_settings.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardPaths>

namespace pipelens {
namespace {

/// So that a transparent background can be seen.
QImage overChequers(const QImage& picture) {
    QImage image(picture.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    constexpr int side = 10;
    for (int y = 0; y < image.height(); y += side) {
        for (int x = y % (2 * side); x < image.width(); x += 2 * side)
            painter.fillRect(x, y, side, side, QColor(0xe4e4e4));
    }
    painter.drawImage(0, 0, picture);
    painter.end();
    return image;
}

QString firstRowsOf(const ExportJob& job) {
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    writeTrace(text, *job.figure.scene, job.tableFormat(), [](double) { return false; });
    QStringList rows = QString::fromUtf8(text.data().left(20000)).split('\n').mid(0, 20);
    for (QString& row : rows)
        row.truncate(200);
    return rows.join('\n');
}

} // namespace

ExportDialog::ExportDialog(const Figure& figure, QWidget* parent)
    : QDialog(parent), form_(new ExportForm(figure, [this] { updatePreview(); })), preview_(new QLabel),
      status_(new QLabel), progress_(new QProgressBar), previewJob_([](const Sequel& sequel) { sequel(); }),
      exportJob_([](const Sequel& sequel) { sequel(); }) {
    prepareWorkerGl();
    setWindowTitle(Tr::tr("Export"));
    preview_->setObjectName("preview");
    preview_->setAccessibleName(Tr::tr("Preview"));
    preview_->setTextFormat(Qt::PlainText);
    preview_->setFrameShape(QFrame::StyledPanel);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    preview_->setMinimumSize(320, 240);
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    progress_->setAccessibleName(Tr::tr("Export"));

    auto* buttons = new QDialogButtonBox;
    exportButton_ = buttons->addButton(Tr::tr("Export…"), QDialogButtonBox::AcceptRole);
    copyButton_ = buttons->addButton(Tr::tr("Copy picture"), QDialogButtonBox::ActionRole);
    copyButton_->setObjectName("copy");
    buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    exportButton_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { chooseFile(); });
    connect(buttons, &QDialogButtonBox::rejected, this, [this] { reject(); });
    connect(copyButton_, &QPushButton::clicked, this, [this] { copy(); });

    auto* top = new QHBoxLayout;
    QScrollArea* choices = scrolling(form_);
    choices->setFixedWidth(form_->sizeHint().width() + choices->verticalScrollBar()->sizeHint().width());
    top->addWidget(choices);
    top->addWidget(preview_, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(status_, 1);
    bottom->addWidget(progress_, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(bottom);
    setBusy(false);
    resize(QSize(1080, 560).boundedTo(screen()->availableSize() - QSize(8, 40)));
}

ExportDialog::~ExportDialog() {
    cancelled_ = true;
    ++previewNumber_;
}

QString ExportDialog::message() const {
    return status_->text();
}

void ExportDialog::reject() {
    if (exportJob_.busy())
        cancelled_ = true;
    else
        QDialog::reject();
}

void ExportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    updatePreview();
}

void ExportDialog::updatePreview() {
    const bool table = form_->suffix() == "csv";
    copyButton_->setEnabled(!table && !exportJob_.busy() && form_->job().motion == Motion::None);
    const double ratio = devicePixelRatioF();
    const QSize room = (preview_->contentsRect().size() - QSize(8, 8)) * ratio;
    const auto work = [this, job = form_->job(), table, room, ratio, number = ++previewNumber_]() -> Sequel {
        if (table) {
            return [this, text = firstRowsOf(job)] {
                preview_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
                preview_->setText(text);
            };
        }
        const Result<QImage> image =
            figureImage(figureAt(job.figure, job.motion, 0.35),
                        job.size.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}),
                        [&](double) { return number == previewNumber_; });
        if (!image)
            return [] {};
        return [this, shown = overChequers(*image), ratio] {
            QPixmap pixmap = QPixmap::fromImage(shown);
            pixmap.setDevicePixelRatio(ratio);
            preview_->setAlignment(Qt::AlignCenter);
            preview_->setPixmap(pixmap);
        };
    };
    previewJob_.request(work, true);
}

void ExportDialog::chooseFile() {
    const ExportJob job = form_->job();
    QString suffix = form_->suffix();
    QString name = QString::fromStdString(job.figure.scene->objects.front().name).left(60);
    name.replace(QRegularExpression(R"([\x00-\x1f/\\:*?"<>|.])"), "_");
    const bool oneStage = job.motion == Motion::None && !job.figure.allStages && suffix != "csv";
    if (oneStage)
        name += QString('-') + stageKey(job.figure.view.stage());
    QString path =
        QFileDialog::getSaveFileName(this, windowTitle(), QDir(exportFolder()).filePath(name + '.' + suffix),
                                     QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    if (path.isEmpty())
        return;
    form_->chooseFormat(QFileInfo(path).suffix());
    suffix = form_->suffix();
    // The file dialog has asked about replacing only the very name that it returned.
    const QString chosen = path;
    if (QFileInfo(path).suffix().toLower() != suffix)
        path += '.' + suffix;
    const QString first = form_->job().motion != Motion::None && suffix == "png" ? frameName(path, 0) : path;
    if (first == chosen || mayReplace(*this, first))
        exportTo(path);
}

void ExportDialog::exportTo(const QString& path) {
    start([this, job = form_->job(), path](const Progress& progress) -> Sequel {
        return [this, path, problem = exportFile(job, path, progress)] {
            if (!problem)
                userSettings().setValue("export/folder", QFileInfo(path).absolutePath());
            finish(!problem, exportOutcome(problem, path));
        };
    });
}

void ExportDialog::copy() {
    start([this, job = form_->job()](const Progress& progress) -> Sequel {
        return [this, image = figureImage(job.figure, job.size, progress)] {
            finish(bool(image), copyPicture(image));
        };
    });
}

void ExportDialog::start(std::function<Sequel(const Progress&)> work) {
    cancelled_ = false;
    form_->remember();
    setBusy(true);
    const Progress progress = [this](double done) {
        QMetaObject::invokeMethod(progress_, [this, done] { progress_->setValue(qRound(100 * done)); });
        return !cancelled_;
    };
    exportJob_.request([work = std::move(work), progress] { return work(progress); }, true);
}

void ExportDialog::finish(bool succeeded, const QString& message) {
    setBusy(false);
    status_->setText(message);
    if (succeeded)
        accept();
    else
        updatePreview();
}

void ExportDialog::setBusy(bool busy) {
    form_->setEnabled(!busy);
    exportButton_->setEnabled(!busy);
    copyButton_->setEnabled(!busy);
    status_->setVisible(!busy);
    progress_->setVisible(busy);
    progress_->setValue(0);
}

Figure figureOf(const Document& document) {
    return {document.scene(), document.view(), panelsOf(PanelChoice::Both),
            document.theme().kind == Theme::Kind::Light ? Background::Light : Background::Dark};
}

QString exportFolder() {
    for (const QString& folder : {userSettings().value("export/folder").toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QString copyPicture(const Result<QImage>& image) {
    if (!image)
        return toQString(image.problem());
    QGuiApplication::clipboard()->setImage(*image);
    return Tr::tr("The picture is on the clipboard.");
}

QString exportOutcome(const std::optional<Problem>& problem, const QString& path) {
    return problem ? toQString(*problem) : savedMessage(path);
}

} // namespace pipelens
