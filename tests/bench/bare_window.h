#pragma once

#include "core/mesh/mesh.h"

#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QOpenGLWidget>

namespace pipelens::bench {

/// The least that a Qt program can do to show a lit mesh. It shares no drawing code with Pipelens.
class BareWindow : public QOpenGLWidget {
public:
    explicit BareWindow(MeshPtr mesh);
    ~BareWindow() override;

    /// Returns once the picture is on the screen.
    void showFrame(const Mat4& clipFromModel);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    MeshPtr mesh_;
    glm::mat4 clipFromModel_{1};
    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject vertexArray_;
    std::array<QOpenGLBuffer, 3> buffers_{QOpenGLBuffer(), QOpenGLBuffer(),
                                          QOpenGLBuffer(QOpenGLBuffer::IndexBuffer)};
    bool painted_ = false;
};

} // namespace pipelens::bench
