#pragma once

#include "core/scene/scene.h"
#include "ui/document/latest_job.h"

#include <QLabel>
#include <QTimer>

namespace pipelens {

class Document;
class PanelPair;

/// A line under the panels while the scene has shaders of its own. It says whether they compile, and whether
/// they still draw what the CPU rasteriser does, which it finds out by drawing both.
class ShaderNotice : public QLabel {
public:
    ShaderNotice(Document& document, PanelPair& panels);

private:
    struct Comparison {
        ShaderSources shaders;
        bool matches = false;
        std::string percent;
    };

    static Comparison compare(const ScenePtr& scene);
    void check();
    void report(const Comparison& comparison);
    void say(const QString& words, bool warning);
    [[nodiscard]] bool compiles() const;

    Document& document_;
    PanelPair& panels_;
    QTimer delay_;
    std::weak_ptr<const void> compared_;
    LatestJob<Comparison> job_;
};

} // namespace pipelens
