#include "ui/gl/shaders.h"

#include "core/io/translate.h"

#include <QFile>
#include <QRegularExpression>

namespace pipelens {
namespace {

std::string shaderResource(const char* path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll().toStdString() : std::string();
}

} // namespace

QString ShaderError::text() const {
    return line > 0 ? Tr::tr("Line %1: %2").arg(line).arg(message) : message;
}

ShaderSources builtInShaders() {
    static const ShaderSources sources{shaderResource(":/shaders/mesh.vert"),
                                       shaderResource(":/shaders/mesh.frag")};
    return sources;
}

ShaderErrors parseShaderLog(ShaderStage stage, const QString& log) {
    // "0:12(5): error: …", "0(12) : error C0000: …" or "ERROR: 0:12: …"
    static const QRegularExpression located(
        R"(^(?:ERROR: )?\d+[:(](\d+)\)?(?:\(\d+\))? ?: *(?:error: )?(.*))");
    static const QRegularExpression warning(R"(^[\d:() ]*warning)",
                                            QRegularExpression::CaseInsensitiveOption);
    ShaderErrors errors;
    for (const QString& line : log.split('\n')) {
        if (line.trimmed().isEmpty() || warning.match(line).hasMatch())
            continue;
        const QRegularExpressionMatch match = located.match(line);
        errors.push_back(
            {stage, match.captured(1).toInt(), (match.hasMatch() ? match.captured(2) : line).trimmed()});
    }
    if (errors.empty())
        errors.push_back({stage, 0, Tr::tr("The graphics driver refused the shader.")});
    return errors;
}

QByteArray withDefines(const std::string& source, const QByteArray& defines) {
    static const QRegularExpression version(R"(^[ \t]*#[ \t]*version.*\n)",
                                            QRegularExpression::MultilineOption);
    const QString text = QString::fromStdString(source).remove(QChar::ByteOrderMark);
    const qsizetype split = std::max<qsizetype>(version.match(text).capturedEnd(), 0);
    const QByteArray head = text.left(split).toUtf8();
    return (split == 0 ? QByteArray("#version 330 core\n") : head) + defines + "#line " +
           QByteArray::number(head.count('\n') + 1) + '\n' + text.mid(split).toUtf8();
}

} // namespace pipelens
