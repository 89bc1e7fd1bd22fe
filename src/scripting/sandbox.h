#pragma once

#include "scripting/value.h"

#include <filesystem>
#include <memory>
#include <stdexcept>

struct lua_State;

namespace welkin::scripting {

/// A script failed. The message has Lua's file and line.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A LuaJIT state with the base, bit, math, string and table libraries, and no way to files, native code or bytecode.
/// Time and memory are not limited, so it is for the user's scripts and our own, never a server's.
class Sandbox {
public:
    /// Scripts get `import` as their first argument. import("x") runs x.lua from this folder once, in the same way.
    explicit Sandbox(std::filesystem::path module_folder);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Runs source text with `import` and `argument`, and returns its first result. Throws ScriptError.
    Value run(std::string_view source, const std::string& name, const Value& argument = {});

private:
    static int import(lua_State* lua);
    /// Leaves the chunk and `import` on the stack and returns true, or else leaves a message.
    bool load(lua_State* lua, std::string_view source, const std::string& name);
    bool load_module(lua_State* lua, std::string_view name);

    std::filesystem::path module_folder_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
};

} // namespace welkin::scripting
