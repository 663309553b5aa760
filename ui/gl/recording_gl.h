// OpenGL's functions, with a way to call one and note the call in a single step, so that the notes cannot
// differ from what was done.
#pragma once

#include "ui/gl/gl_call.h"

#include <QOpenGLFunctions_3_3_Core>

#include <utility>

namespace pipelens {

/// An argument that is recorded as a word.
template <class Value>
struct Named {
    Named(Value named, const char* as) : value(named), word(as) {}
    operator Value() const { return value; }

    Value value;
    const char* word;
};

#define NAMED(constant) Named<GLenum>(constant, #constant)

/// Needs a RecordingGl called `gl` in scope. The arguments are evaluated twice.
#define RECORDED(topic, function, ...) (gl.record(topic, #function, __VA_ARGS__), gl.function(__VA_ARGS__))

class RecordingGl : public QOpenGLFunctions_3_3_Core {
public:
    /// For the current context.
    RecordingGl() { QOpenGLFunctions_3_3_Core::initializeOpenGLFunctions(); }

    /// Where calls are noted: nowhere when `calls` is null.
    struct Log {
        std::vector<GlCall>* calls = nullptr;
        int object = -1;
        bool setup = false;
    };
    Log log;
    std::uint64_t picture = 0; ///< counts the pictures drawn

    template <class... Arguments>
    void record(GlTopic topic, const char* name, const Arguments&... arguments) {
        if (log.calls != nullptr)
            log.calls->push_back({name, topic, {noted(arguments)...}, "", {}, log.object, log.setup});
    }

    /// Adds to the call that was noted last.
    void describe(const char* subject, const float* values = nullptr, int count = 0) const {
        if (log.calls == nullptr)
            return;
        log.calls->back().subject = subject;
        log.calls->back().values.assign(values, values + count);
    }

    /// Returns the calls that `work` makes, to be kept with the resource that they set up.
    template <class Work>
    std::vector<GlCall> recordSetup(const Work& work) {
        std::vector<GlCall> calls;
        const Log outer = std::exchange(log, {&calls, -1, true});
        work();
        log = outer;
        return calls;
    }

    /// Lists a resource's set-up, unless this picture's log has it already.
    void listSetup(const std::vector<GlCall>& setup, std::uint64_t& listedIn) const {
        if (log.calls == nullptr || std::exchange(listedIn, picture) == picture)
            return;
        for (const GlCall& call : setup)
            log.calls->emplace_back(call).object = log.object;
    }

private:
    template <class Value>
    static GlCall::Argument noted(const Named<Value>& named) {
        return named.word;
    }
    static GlCall::Argument noted(std::nullptr_t) { return "NULL"; }
    static GlCall::Argument noted(std::integral auto number) { return std::int64_t(number); }
    static GlCall::Argument noted(std::floating_point auto number) { return double(number); }
};

} // namespace pipelens
