#pragma once

#include <QMainWindow>

#include <functional>
#include <memory>

namespace pipelens {

class Docks;
class Document;
class Presenter;
class SceneFiles;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Document& document);
    ~MainWindow() override;

    /// Opens a scene, a mesh or an image in the background. `files().busy()` tells when it is done.
    void open(const QString& path);
    /// Takes a tool's id, "properties" or "faces".
    void showTool(const QString& id);
    /// Closes every other tool. The last one named ends up in front.
    void showOnlyTools(const QStringList& ids);
    /// The tools that are open, without Properties.
    [[nodiscard]] QStringList openTools() const;

    /// Page Down calls this with 1 and Page Up with −1. Unless it returns true, they step through the stages.
    void setClicker(std::function<bool(int steps)> clicker);
    void click(int steps);

    [[nodiscard]] SceneFiles& files() const;
    [[nodiscard]] Docks& docks() const;
    [[nodiscard]] Presenter& presenter() const;

signals:
    /// Its words are set when a window is made, so another language needs another window.
    void languageChosen(const QString& code);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace pipelens
