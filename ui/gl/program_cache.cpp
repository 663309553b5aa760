#include "ui/gl/program_cache.h"

#include "core/raster/call_rules.h"

namespace pipelens {
namespace {

constexpr int longestShaderLog = 8192;

/// A branch on a uniform would cost every pixel on a software driver; a #define costs nothing.
QByteArray definesFor(const DrawCall& call) {
    QByteArray defines;
    if (call.interpolation == Interpolation::Affine)
        defines += "#define AFFINE\n";
    if (call.colors)
        defines += "#define VERTEX_COLORS\n";
    if (isTextured(call))
        defines += "#define TEXTURE\n";
    if (lightingOf(call) == Lighting::Flat)
        defines += "#define FLAT_LIGHTING\n";
    if (lightingOf(call) == Lighting::Smooth)
        defines += "#define SMOOTH_LIGHTING\n";
    if (call.cutBy)
        defines += "#define CUT\n";
    return defines;
}

} // namespace

ProgramCache::~ProgramCache() {
    for (const auto& entry : entries_)
        gl.glDeleteProgram(entry->program.id);
}

void ProgramCache::begin(const ShaderSources& wanted) {
    if (wantedWasUsed_ && errors_.empty())
        lastGood_ = wanted_;
    wantedWasUsed_ = false;
    errors_.clear();
    wanted_ = wanted;
    std::erase_if(entries_, [this](const std::unique_ptr<Entry>& entry) {
        const ShaderSources& sources = entry->sources;
        const bool stale = sources != wanted_ && sources != lastGood_ && sources != ShaderSources();
        if (stale)
            gl.glDeleteProgram(entry->program.id);
        return stale;
    });
}

ShaderProgram& ProgramCache::programFor(const DrawCall& call) {
    const QByteArray defines = definesFor(call);
    if (call.object >= 0) {
        wantedWasUsed_ = true;
        ShaderProgram& wanted = find(wanted_, defines);
        if (wanted.id != 0)
            return wanted;
        if (errors_.empty())
            errors_ = wanted.errors;
        if (ShaderProgram& lastGood = find(lastGood_, defines); lastGood.id != 0)
            return lastGood;
    }
    return find({}, defines);
}

ShaderProgram& ProgramCache::find(const ShaderSources& sources, const QByteArray& defines) {
    for (const auto& entry : entries_) {
        if (entry->defines == defines && entry->sources == sources)
            return entry->program;
    }
    Entry& entry = *entries_.emplace_back(std::make_unique<Entry>(Entry{sources, defines, {}}));
    entry.program.setup = gl.recordSetup([&] { build(entry); });
    return entry.program;
}

void ProgramCache::build(Entry& entry) {
    ShaderErrors& errors = entry.program.errors;
    const ShaderSources builtIn = builtInShaders();
    const auto text = [&](std::string ShaderSources::*stage) {
        const ShaderSources& from = (entry.sources.*stage).empty() ? builtIn : entry.sources;
        return withDefines(from.*stage, entry.defines);
    };
    const GLuint vertex = compile(ShaderStage::Vertex, text(&ShaderSources::vertex), errors);
    const GLuint fragment = compile(ShaderStage::Fragment, text(&ShaderSources::fragment), errors);
    if (errors.empty()) {
        const GLuint id = gl.glCreateProgram();
        RECORDED(GlTopic::Program, glAttachShader, id, vertex);
        RECORDED(GlTopic::Program, glAttachShader, id, fragment);
        // For a user's shader that gives no locations.
        for (GLuint location = 0; location < attributeNames.size(); ++location)
            gl.glBindAttribLocation(id, location, attributeNames[location]);
        RECORDED(GlTopic::Program, glLinkProgram, id);
        GLint linked = 0;
        gl.glGetProgramiv(id, GL_LINK_STATUS, &linked);
        if (linked != 0) {
            entry.program.id = id;
        } else {
            std::array<char, longestShaderLog> log{};
            gl.glGetProgramInfoLog(id, longestShaderLog, nullptr, log.data());
            errors = parseShaderLog(ShaderStage::Link, QString::fromUtf8(log.data()));
            gl.glDeleteProgram(id);
        }
    }
    gl.glDeleteShader(vertex);
    gl.glDeleteShader(fragment);
}

GLuint ProgramCache::compile(ShaderStage stage, const QByteArray& source, ShaderErrors& errors) {
    const bool vertex = stage == ShaderStage::Vertex;
    const GLuint id = RECORDED(GlTopic::Program, glCreateShader,
                               vertex ? NAMED(GL_VERTEX_SHADER) : NAMED(GL_FRAGMENT_SHADER));
    const char* text = source.constData();
    RECORDED(GlTopic::Program, glShaderSource, id, 1,
             Named(&text, vertex ? "&vertexSource" : "&fragmentSource"), nullptr);
    RECORDED(GlTopic::Program, glCompileShader, id);
    GLint compiled = 0;
    gl.glGetShaderiv(id, GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        std::array<char, longestShaderLog> log{};
        gl.glGetShaderInfoLog(id, longestShaderLog, nullptr, log.data());
        const ShaderErrors found = parseShaderLog(stage, QString::fromUtf8(log.data()));
        errors.insert(errors.end(), found.begin(), found.end());
    }
    return id;
}

} // namespace pipelens
