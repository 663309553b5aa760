#include "ui/widgets/tools/pixels/shader_page.h"

#include "core/io/translate.h"
#include "ui/gl/offscreen.h"
#include "ui/widgets/controls/small_parts.h"
#include "ui/widgets/tools/pixels/shader_editor.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace pipelens {

ShaderPage::ShaderPage(Document& shown, ShaderStage stage)
    : ToolWidget(shown), stage_(stage),
      source_(stage == ShaderStage::Vertex ? &ShaderSources::vertex : &ShaderSources::fragment),
      editor_(new ShaderEditor), errors_(namedLabel("shaderErrors")),
      reset_(new QPushButton(Tr::tr("Reset"))) {
    const bool vertex = stage == ShaderStage::Vertex;
    setObjectName(vertex ? "vertexShader" : "fragmentShader");
    editor_->setAccessibleName(vertex ? Tr::tr("Vertex shader") : Tr::tr("Fragment shader"));
    editor_->setReadOnly(!glAvailable());
    errors_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    errors_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->addWidget(editor_, 1);
    layout->addWidget(errors_);
    layout->addWidget(reset_);

    pause_.setSingleShot(true);
    pause_.setInterval(250);
    connect(&pause_, &QTimer::timeout, this, &ShaderPage::commit);
    connect(editor_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(reset_, &QPushButton::clicked, this, [this] {
        document.edit(Tr::tr("Reset the shader"), [this](Scene& scene) { (scene.shaders.*source_).clear(); });
    });
}

void ShaderPage::commit() {
    // An empty source stands for the built-in shader, so an emptied editor is stored as a blank line.
    const std::string typed = editor_->document()->isEmpty() ? "\n" : editor_->toPlainText().toStdString();
    shown_ = typed == builtInShaders().*source_ ? std::string() : typed;
    document.edit(
        Tr::tr("Edit the shader"), [this](Scene& scene) { scene.shaders.*source_ = *shown_; }, objectName());
}

void ShaderPage::refresh() {
    const std::string& source = document.draft().shaders.*source_;
    reset_->setEnabled(!source.empty());
    if (std::exchange(shown_, source) == source)
        return;
    editor_->setPlainText(QString::fromStdString(source.empty() ? builtInShaders().*source_ : source));
    pause_.stop();
}

bool ShaderPage::showErrors(const ShaderErrors& errors) {
    constexpr int mostShown = 3;
    QStringList lines;
    int marked = 0;
    for (const ShaderError& error : errors) {
        if ((error.stage != stage_ && error.stage != ShaderStage::Link) || lines.size() == mostShown)
            continue;
        lines << error.text().left(170);
        if (marked == 0)
            marked = error.line;
    }
    editor_->markLine(marked);
    showNote(errors_, lines.join('\n'));
    return !lines.isEmpty();
}

} // namespace pipelens
