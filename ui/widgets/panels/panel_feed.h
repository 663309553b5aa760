#pragma once

#include "ui/document/latest_job.h"
#include "ui/paint/panel_picture.h"

#include <QTimer>

namespace pipelens {

class Document;

/// Keeps one widget's picture up to date with the document: at once for a small scene, on a worker for a
/// large one.
class PanelFeed : public QObject {
    Q_OBJECT

public:
    PanelFeed(Document& document, Panel panel, QWidget& widget);

    /// Null before the first one is ready.
    [[nodiscard]] const PanelPicture* picture() const { return picture_ ? &*picture_ : nullptr; }
    /// The widget calls this when it has painted the picture.
    void markPainted() { painted_ = true; }
    [[nodiscard]] bool upToDate() const { return painted_ && !scheduled_ && !job_.busy(); }

signals:
    void pictureChanged();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void schedule();
    void compose(bool atRest);

    Document& document_;
    Panel panel_;
    QWidget& widget_;
    std::optional<PanelPicture> picture_;
    bool scheduled_ = false;
    bool painted_ = false;
    QTimer restTimer_;
    LatestJob<PanelPicture> job_;
};

} // namespace pipelens
