#pragma once

#include "core/io/scene_file.h"
#include "ui/widgets/window/after_dialogs.h"

class QProgressDialog;

namespace pipelens {

/// What reading a file came to.
struct Loaded {
    std::variant<Problem, SavedScene, TexturePtr> content;
    std::vector<Text> warnings;
    QString missingMesh;
};

/// Reads one file at a time off the GUI thread, with progress and Cancel. Another start cancels the last.
class BackgroundLoad : public QObject {
public:
    enum class As { SceneOrImage, Scene, Image };
    struct Request {
        QString path;
        As as = As::SceneOrImage;
        QMap<QString, QString> located; ///< as in Loading
    };

    explicit BackgroundLoad(QWidget& window);
    ~BackgroundLoad() override;

    /// `done` is called on the GUI thread once no dialog is open, unless the load is cancelled.
    void start(const Request& request, std::function<void(const Loaded&)> done);
    void cancel();
    [[nodiscard]] bool busy() const { return progress_ != nullptr || delivery_.waiting(); }

private:
    struct Progress;
    void showProgress();

    QWidget& window_;
    std::shared_ptr<Progress> progress_;
    QString name_;
    QTimer poll_;
    AfterDialogs delivery_;
    QProgressDialog* dialog_ = nullptr;
};

} // namespace pipelens
