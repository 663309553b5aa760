#include "tests/bench/bare_window.h"

#include "ui/gl/offscreen.h"

#include <QCoreApplication>
#include <QOpenGLFunctions>

namespace pipelens::bench {

BareWindow::BareWindow(MeshPtr mesh) : mesh_(std::move(mesh)) {
    setFormat(glFormat());
}

BareWindow::~BareWindow() {
    makeCurrent();
}

void BareWindow::showFrame(const Mat4& clipFromModel) {
    clipFromModel_ = clipFromModel;
    painted_ = false;
    update();
    while (!painted_)
        QCoreApplication::processEvents();
}

void BareWindow::initializeGL() {
    program_.addShaderFromSourceCode(QOpenGLShader::Vertex, R"(#version 330 core
        layout(location = 0) in vec3 position;
        layout(location = 1) in vec3 normal;
        uniform mat4 matrix;
        out float shade;
        void main() { gl_Position = matrix * vec4(position, 1); shade = abs(normal.z); })");
    program_.addShaderFromSourceCode(QOpenGLShader::Fragment, R"(#version 330 core
        in float shade;
        out vec4 pixel;
        void main() { pixel = vec4(vec3(shade), 1); })");
    program_.link();
    vertexArray_.create();
    vertexArray_.bind();
    const auto upload = [&](int slot, const auto& elements) {
        buffers_[slot].create();
        buffers_[slot].bind();
        buffers_[slot].allocate(elements.data(), int(elements.size() * sizeof(elements[0])));
    };
    for (const int slot : {0, 1}) {
        upload(slot, slot == 0 ? *mesh_->positions() : *mesh_->normals(Layout::ByVertex));
        program_.enableAttributeArray(slot);
        program_.setAttributeBuffer(slot, GL_FLOAT, 0, 3);
    }
    upload(2, *mesh_->indices());
}

void BareWindow::paintGL() {
    QOpenGLFunctions& gl = *context()->functions();
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.glEnable(GL_DEPTH_TEST);
    gl.glEnable(GL_CULL_FACE);
    program_.bind();
    gl.glUniformMatrix4fv(program_.uniformLocation("matrix"), 1, GL_FALSE, &clipFromModel_[0][0]);
    vertexArray_.bind();
    gl.glDrawElements(GL_TRIANGLES, GLsizei(mesh_->indices()->size()), GL_UNSIGNED_INT, nullptr);
    painted_ = true;
}

} // namespace pipelens::bench
