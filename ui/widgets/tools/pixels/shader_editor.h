#pragma once

#include <QPlainTextEdit>

namespace pipelens {

/// GLSL with numbered lines, one of which can be marked as the place of an error.
class ShaderEditor : public QPlainTextEdit {
public:
    ShaderEditor();

    /// Counts from 1; 0 marks none.
    void markLine(int line);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* gutter_;
    int marked_ = 0;
};

} // namespace pipelens
