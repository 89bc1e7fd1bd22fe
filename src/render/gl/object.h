#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace welkin::render::gl {

/// Owns the name of one GL object. `Create` and `Destroy` point at the loader's function pointers.
template <auto* Create, auto* Destroy>
class Object {
public:
    Object() { (*Create)(1, &name_); }
    ~Object() { (*Destroy)(1, &name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = Object<&glGenBuffers, &glDeleteBuffers>;
using Framebuffer = Object<&glGenFramebuffers, &glDeleteFramebuffers>;
using Query = Object<&glGenQueries, &glDeleteQueries>;
using Renderbuffer = Object<&glGenRenderbuffers, &glDeleteRenderbuffers>;
using Sampler = Object<&glGenSamplers, &glDeleteSamplers>;
using Texture = Object<&glGenTextures, &glDeleteTextures>;
using VertexArray = Object<&glGenVertexArrays, &glDeleteVertexArrays>;

/// GL takes offsets into buffers as pointers.
inline const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace welkin::render::gl
