#include "ui/widgets/lessons/gallery.h"

#include "core/io/lesson/lesson_file.h"
#include "core/io/translate.h"
#include "ui/export/equipped_loading.h"
#include "ui/paint/panel_picture.h"
#include "ui/widgets/controls/small_parts.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QShortcut>
#include <QVBoxLayout>
#include <QtConcurrentMap>

namespace pipelens {
namespace {

constexpr QSize thumbnailSize(184, 138);

/// Drawn by the CPU rasteriser, which works on any thread.
QImage thumbnailOf(const QString& id, const Theme& theme, double pixelRatio) {
    Loading loading = equippedLoading();
    const Result<Lesson> lesson = openLesson(id, loading, LessonScenes::Cover);
    if (!lesson)
        return {};
    auto [scene, view] = lesson->steps[lesson->cover].shown;
    scene.show.inset = false;
    scene.mistake = Mistake::None;
    constexpr double reduction = 2;
    const PanelPicture picture =
        composePanel({std::make_shared<const Scene>(std::move(scene)), view, Panel::Cpu,
                      QSizeF(thumbnailSize) * reduction, pixelRatio, theme});
    QImage image(thumbnailSize * reduction * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.paper);
    QPainter painter(&image);
    picture.paint(painter);
    painter.end();
    return image.scaled(thumbnailSize * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

class Gallery : public QDialog {
public:
    Gallery(QWidget& window, const Theme& theme, const std::function<void(const QString&)>& chosen)
        : QDialog(&window) {
        setObjectName("gallery");
        setWindowTitle(Tr::tr("Lessons"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* list = new QListWidget;
        list->setAccessibleName(Tr::tr("Lessons"));
        list->setViewMode(QListView::IconMode);
        list->setMovement(QListView::Static);
        list->setResizeMode(QListView::Adjust);
        list->setWordWrap(true);
        list->setTextElideMode(Qt::ElideNone);
        list->setIconSize(thumbnailSize);
        list->setGridSize(thumbnailSize + QSize(40, 2 * fontMetrics().height() + 14));
        list->setMouseTracking(true);
        QLabel* summary = plainLabel();
        summary->setMinimumHeight(fontMetrics().height() + 8);
        stackIn(*this, {list, summary});
        resize(QSize(5 * list->gridSize().width() + 36, 3 * list->gridSize().height() + 48)
                   .boundedTo(window.size()));

        const QStringList ids = builtinLessonIds();
        QStringList summaries;
        QPixmap blank(thumbnailSize);
        blank.fill(theme.paper);
        for (const QString& id : ids) {
            Loading loading;
            const Result<Lesson> lesson = openLesson(id, loading, LessonScenes::None);
            const QString title =
                QString::number(list->count() + 1) + ". " + (lesson ? lesson->title.shown() : id);
            (new QListWidgetItem(blank, title, list))->setSizeHint(list->gridSize() - QSize(6, 4));
            summaries << (lesson ? lesson->summary.shown() : QString());
        }
        connect(list, &QListWidget::currentRowChanged, summary,
                [=](int row) { summary->setText(summaries.value(row)); });
        connect(list, &QListWidget::itemEntered, list,
                qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
            connect(list, signal, this, [=, this](const QListWidgetItem* item) {
                if (isVisible())
                    chosen(ids[list->row(item)]);
                accept();
            });
        }
        list->setCurrentRow(0);
        // Qt's own arrows stop at the end of a row.
        for (const int step : {-1, 1}) {
            new QShortcut(step < 0 ? Qt::Key_Left : Qt::Key_Right, list, [=] {
                list->setCurrentRow(std::clamp(list->currentRow() + step, 0, list->count() - 1));
            });
        }

        connect(&thumbnails_, &QFutureWatcherBase::resultReadyAt, list, [this, list](int row) {
            const QPixmap thumbnail = QPixmap::fromImage(thumbnails_.resultAt(row));
            QIcon icon(thumbnail);
            icon.addPixmap(thumbnail, QIcon::Selected);
            list->item(row)->setIcon(icon);
        });
        thumbnails_.setFuture(
            QtConcurrent::mapped(ids, [theme = Theme::of(theme.kind), ratio = devicePixelRatioF()](
                                          const QString& id) { return thumbnailOf(id, theme, ratio); }));
    }

    ~Gallery() override { thumbnails_.cancel(); }

private:
    QFutureWatcher<QImage> thumbnails_;
};

} // namespace

void showGallery(QWidget& window, const Theme& theme, const std::function<void(const QString&)>& chosen) {
    (new Gallery(window, theme, chosen))->open();
}

} // namespace pipelens
