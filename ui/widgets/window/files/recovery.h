#pragma once

#include "core/base/result.h"
#include "ui/document/latest_job.h"

#include <QLockFile>
#include <QTimer>

#include <optional>

namespace pipelens {

class Document;
class MainWindow;

/// Keeps a copy of unsaved work on disk, and removes it at a normal end. Each running program holds a lock on
/// its own copy, so a copy whose lock can be taken was left by a crash.
class Recovery : public QObject {
public:
    enum class Of { Scene, Lesson };

    Recovery(Document& document, Of work);
    ~Recovery() override;

    [[nodiscard]] static QString folder();
    /// Offers the newest copy that a crash has left, if there is one.
    void offer(MainWindow& window);

private:
    using Write = std::function<std::optional<Problem>()>;

    /// What writes the work as it is now, on any thread. Empty where nothing is unsaved.
    [[nodiscard]] Write unsavedWork() const;
    void keepCopy();

    Document& document_;
    Of work_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QTimer delay_;
    bool warned_ = false;
    std::optional<LatestJob<std::optional<Problem>>> job_;
};

} // namespace pipelens
