#pragma once

#include "ui/widgets/window/files/background_load.h"

namespace pipelens {

class Document;

/// The newest first.
QStringList recentFiles();
void noteRecentFile(const QString& path);

/// Opening and saving. The open scene is replaced only once the new one has loaded and unsaved work has been
/// asked about. Tools ask for a texture file with Document::textureFileRequested.
class SceneFiles : public QObject {
public:
    /// Where the user's scene came from.
    struct Origin {
        QString path;          ///< empty for a new scene
        bool saveable = false; ///< false for a mesh or a picture, which Save must not overwrite
        FileLinks links = FileLinks::Relative;
    };

    SceneFiles(Document& document, QWidget& window);

    /// An image that carries no scene becomes the selected object's texture.
    void open(const QString& path);
    /// Of files dropped together, such as a mesh with its material and texture, the one that names the
    /// others.
    void openOneOf(const QStringList& paths);
    /// Opens the copy that a crash left, as unsaved work, and deletes it only through `taken`.
    void recover(const QString& path, const std::function<void()>& taken);
    void add(const QString& path);
    void useAsTexture(const QString& path);
    void chooseAndOpen();
    void chooseAndAdd();
    void chooseTexture();
    [[nodiscard]] bool busy() const { return load_.busy(); }

    void startAfresh();
    void showShape(const Shape& shape);

    // These save the scene that is shown, and tell whether they did.
    bool save();
    bool saveAs(FileLinks links);
    bool saveTo(const QString& path, FileLinks links);

    /// Offers to save unsaved work. False if the user would rather keep working on it.
    bool mayDiscard();

    [[nodiscard]] const Origin& origin() const { return origin_; }
    void setOrigin(const Origin& origin);

private:
    void load(const BackgroundLoad::Request& request, const std::function<void(const SavedScene&)>& take);
    void offerToLocate(const Loaded& loaded, BackgroundLoad::Request request,
                       const std::function<void(const SavedScene&)>& take);
    void applyTexture(const QString& path, const TexturePtr& image);
    void showTitle();

    Document& document_;
    QWidget& window_;
    BackgroundLoad load_;
    Origin origin_;
};

} // namespace pipelens
