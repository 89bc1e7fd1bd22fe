#include "render/gl/program.h"

#include "platform/files.h"

#include <fmt/core.h>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <array>
#include <cassert>
#include <sstream>
#include <stdexcept>

namespace welkin::render::gl {
namespace {

std::string read_source(const std::string& file) {
    constexpr std::string_view include = "#include \"";
    std::istringstream lines(platform::read_file(platform::data_folder() / "client/shaders" / file));
    std::string source;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(include))
            source += read_source(line.substr(include.size(), line.size() - include.size() - 1));
        else
            source += line + '\n';
    }
    return source;
}

[[maybe_unused]] bool declares_variant(const std::string& source, std::string_view name) {
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);)
        if (line.starts_with("// variant: ") && (line + ' ').find(fmt::format(" {} ", name)) != std::string::npos)
            return true;
    return false;
}

void attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

std::string build_log(GLuint program) {
    std::array<char, 4096> text{};
    glGetProgramInfoLog(program, text.size(), nullptr, text.data());
    std::string log = text.data();
    std::array<GLuint, 2> shaders{};
    glGetAttachedShaders(program, shaders.size(), nullptr, shaders.data());
    for (const GLuint shader : shaders) {
        glGetShaderInfoLog(shader, text.size(), nullptr, text.data());
        log += text.data();
    }
    return log;
}

} // namespace

Program::Program(std::string_view name, const std::vector<std::string_view>& defines) {
    const std::string vertex = read_source(fmt::format("{}.vert", name));
    const std::string fragment = read_source(fmt::format("{}.frag", name));
    std::string header = "#version 330 core\n";
    for (const std::string_view define : defines) {
        assert(declares_variant(vertex + fragment, define));
        header += fmt::format("#define {}\n", define);
    }

    id_ = glCreateProgram();
    attach(id_, GL_VERTEX_SHADER, header + vertex);
    attach(id_, GL_FRAGMENT_SHADER, header + fragment);
    glLinkProgram(id_);
    GLint linked = 0;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (!linked) {
        const std::string log = build_log(id_);
        glDeleteProgram(id_);
        throw std::runtime_error(fmt::format("the driver refused shader {}: {}", name, log));
    }

    GLint count = 0;
    glGetProgramiv(id_, GL_ACTIVE_UNIFORMS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 128> text{};
        glGetActiveUniformName(id_, index, text.size(), nullptr, text.data());
        const std::string_view uniform = text.data();
        uniforms_.emplace_back(uniform.substr(0, uniform.find('[')), glGetUniformLocation(id_, text.data()));
    }
}

Program::~Program() {
    glDeleteProgram(id_);
}

GLint Program::location(std::string_view uniform) const {
    for (const auto& [name, found] : uniforms_)
        if (name == uniform)
            return found;
    return -1;
}

void Program::set(std::string_view uniform, int value) const {
    glUniform1i(location(uniform), value);
}

void Program::set(std::string_view uniform, float value) const {
    glUniform1f(location(uniform), value);
}

void Program::set(std::string_view uniform, const glm::vec2& value) const {
    glUniform2fv(location(uniform), 1, &value.x);
}

void Program::set(std::string_view uniform, const glm::vec3& value) const {
    glUniform3fv(location(uniform), 1, &value.x);
}

void Program::set(std::string_view uniform, const glm::vec4& value) const {
    glUniform4fv(location(uniform), 1, &value.x);
}

void Program::set(std::string_view uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

void Program::set(std::string_view uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(location(uniform), 1, GL_FALSE, &value[0].x);
}

} // namespace welkin::render::gl
