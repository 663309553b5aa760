#pragma once

#include "ui/document/document.h"
#include "ui/widgets/window/after_dialogs.h"
#include "ui/widgets/window/files/recovery.h"
#include "ui/widgets/window/main_window.h"

namespace pipelens {

/// One run of the program with a window: the document, and what is remembered from one run to the next.
class Sitting : public QObject {
public:
    explicit Sitting(const QString& fileOrEmpty);
    ~Sitting() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] MainWindow& window() const { return *window_; }

private:
    void makeWindow(bool presenting);
    void rememberLayout() const;
    void switchLanguage(const QString& code);

    Document document_;
    Recovery sceneRecovery_{document_, Recovery::Of::Scene};
    Recovery lessonRecovery_{document_, Recovery::Of::Lesson};
    std::unique_ptr<MainWindow> window_;
    AfterDialogs newLanguage_;
};

} // namespace pipelens
