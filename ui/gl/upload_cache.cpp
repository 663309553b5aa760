#include "ui/gl/upload_cache.h"

namespace pipelens {

UploadCache::UploadCache(RecordingGl& functions) : gl(functions) {
    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longestTextureSide_);
}

UploadCache::~UploadCache() {
    for (const auto& entry : uploads_)
        release(entry.second);
}

void UploadCache::release(const Upload& upload) {
    if (upload.isTexture)
        gl.glDeleteTextures(1, &upload.id);
    else
        gl.glDeleteBuffers(1, &upload.id);
}

void UploadCache::freeUnused() {
    std::erase_if(uploads_, [this](const auto& entry) {
        const bool unused = entry.second.original.expired();
        if (unused)
            release(entry.second);
        return unused;
    });
}

void UploadCache::bindBuffer(const Named<GLenum>& target, const std::shared_ptr<const void>& owner,
                             const Named<const void*>& data, std::size_t bytes) {
    Upload& upload = uploads_[owner.get()];
    if (upload.id == 0) {
        upload.original = owner;
        gl.glGenBuffers(1, &upload.id);
        upload.setup = gl.recordSetup([&] {
            RECORDED(GlTopic::Buffers, glBindBuffer, target, upload.id);
            RECORDED(GlTopic::Buffers, glBufferData, target, GLsizeiptr(bytes), data, NAMED(GL_STATIC_DRAW));
        });
    }
    gl.listSetup(upload.setup, upload.listedIn);
    RECORDED(GlTopic::Buffers, glBindBuffer, target, upload.id);
}

std::size_t UploadCache::firstLevel(const Texture& texture) const {
    std::size_t level = 0;
    while (std::max(texture.levels[level].size.x, texture.levels[level].size.y) > longestTextureSide_)
        ++level;
    return level;
}

void UploadCache::bind(const TexturePtr& texture) {
    Upload& upload = uploads_[texture.get()];
    if (upload.id == 0) {
        upload.original = texture;
        upload.isTexture = true;
        gl.glGenTextures(1, &upload.id);
        upload.setup = gl.recordSetup([&] {
            RECORDED(GlTopic::Texture, glBindTexture, NAMED(GL_TEXTURE_2D), upload.id);
            GLint level = 0;
            for (const Image& image : std::span(texture->levels).subspan(firstLevel(*texture))) {
                RECORDED(GlTopic::Texture, glTexImage2D, NAMED(GL_TEXTURE_2D), level, NAMED(GL_RGBA8),
                         image.size.x, image.size.y, 0, NAMED(GL_RGBA), NAMED(GL_UNSIGNED_BYTE),
                         Named<const void*>(image.pixels.data(), "texels"));
                ++level;
            }
        });
    }
    gl.listSetup(upload.setup, upload.listedIn);
    RECORDED(GlTopic::Texture, glBindTexture, NAMED(GL_TEXTURE_2D), upload.id);
}

} // namespace pipelens
