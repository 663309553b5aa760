// The GPU's copies of buffers and textures. Those never change, so each is uploaded once and found again by
// its address.
#pragma once

#include "core/mesh/mesh.h"
#include "ui/gl/recording_gl.h"

#include <unordered_map>

namespace pipelens {

class UploadCache {
public:
    explicit UploadCache(RecordingGl& functions);
    ~UploadCache();
    Q_DISABLE_COPY_MOVE(UploadCache)

    /// Frees the copies of what nobody holds any more. Call it before each picture: a new buffer may have
    /// taken an old one's address.
    void freeUnused();

    template <class Element>
    void bind(const Named<GLenum>& target, const Buffer<Element>& buffer, const char* name) {
        bindBuffer(target, buffer, Named<const void*>(buffer->data(), name),
                   buffer->size() * sizeof(Element));
    }
    void bind(const TexturePtr& texture);

    /// The largest mipmap that the GPU can hold.
    [[nodiscard]] std::size_t firstLevel(const Texture& texture) const;
    [[nodiscard]] std::size_t size() const { return uploads_.size(); }

private:
    struct Upload {
        std::weak_ptr<const void> original;
        bool isTexture = false;
        GLuint id = 0;
        std::vector<GlCall> setup;
        std::uint64_t listedIn = 0;
    };

    void bindBuffer(const Named<GLenum>& target, const std::shared_ptr<const void>& owner,
                    const Named<const void*>& data, std::size_t bytes);
    void release(const Upload& upload);

    RecordingGl& gl;
    GLint longestTextureSide_ = 0;
    std::unordered_map<const void*, Upload> uploads_;
};

} // namespace pipelens
