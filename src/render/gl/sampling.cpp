#include "render/gl/sampling.h"

namespace welkin::render::gl {

void set_sampling(GLenum target, const mesh::Options& options, glm::bvec2 repeats) {
    const bool linear = options.bilinear || options.trilinear;
    const GLint with_mipmaps = options.trilinear ? GL_LINEAR_MIPMAP_LINEAR
                               : linear          ? GL_LINEAR_MIPMAP_NEAREST
                                                 : GL_NEAREST_MIPMAP_NEAREST;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, options.mip_map ? with_mipmaps : linear ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, repeats.x ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, repeats.y ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    if (options.anisotropic && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        GLfloat most = 1;
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
        glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, most);
    }
}

} // namespace welkin::render::gl
