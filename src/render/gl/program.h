#pragma once

#include <epoxy/gl.h>
#include <glm/fwd.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace welkin::render::gl {

/// One variant of client/shaders/<name>.vert and .frag.
///
/// The sources have no #version line. `#include "file"` pastes in a file, named from client/shaders.
/// A line `// variant: A | B` declares that at most one of A and B may be defined. Only declared
/// names are accepted here, so util/check_shaders.py sees every variant that can run.
class Program {
public:
    explicit Program(std::string_view name, const std::vector<std::string_view>& defines = {});
    ~Program();
    Program(Program&& other) noexcept : id_(std::exchange(other.id_, 0)), uniforms_(std::move(other.uniforms_)) {}

    void use() const { glUseProgram(id_); }

    // These act on the program in use. A uniform that this variant lacks is ignored.
    void set(std::string_view uniform, int value) const;
    void set(std::string_view uniform, float value) const;
    void set(std::string_view uniform, const glm::vec2& value) const;
    void set(std::string_view uniform, const glm::vec3& value) const;
    void set(std::string_view uniform, const glm::vec4& value) const;
    void set(std::string_view uniform, const glm::mat3& value) const;
    void set(std::string_view uniform, const glm::mat4& value) const;
    /// For arrays, which go by their bare name.
    GLint location(std::string_view uniform) const;

private:
    GLuint id_ = 0;
    std::vector<std::pair<std::string, GLint>> uniforms_;
};

} // namespace welkin::render::gl
