#pragma once

#include "ui/gl/shaders.h"
#include "ui/widgets/tools/tool_widget.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace pipelens {

class ShaderEditor;

/// One of the scene's shaders, which follows the typing after a short pause.
class ShaderPage : public ToolWidget {
public:
    ShaderPage(Document& shown, ShaderStage stage);

    /// Shows those of the errors that may be this shader's, and tells whether there were any.
    bool showErrors(const ShaderErrors& errors);

protected:
    void refresh() override;

private:
    void commit();

    ShaderStage stage_;
    std::string ShaderSources::*source_;
    std::optional<std::string> shown_; ///< the scene's source, as the editor last saw or set it
    ShaderEditor* editor_;
    QLabel* errors_;
    QPushButton* reset_;
    QTimer pause_;
};

} // namespace pipelens
