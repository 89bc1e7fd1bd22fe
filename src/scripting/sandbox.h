#pragma once

#include "scripting/budget.h"
#include "scripting/value.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>

struct lua_State;

namespace welkin::scripting {

/// A script failed. The message has Lua's file and line.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct SourceFile {
    std::string name; ///< For error messages.
    std::string text;
};

/// A LuaJIT state with the base, bit, math, string and table libraries, and no way to files, native code or bytecode.
/// It is for the user's scripts and our own, never a server's: its limits catch mistakes, not malice.
class Sandbox {
public:
    /// Scripts get `import` as their first argument. import("x") runs x.lua from this folder once, in the same way.
    explicit Sandbox(std::filesystem::path module_folder);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Lets `import` look in a further folder.
    void add_module_folder(std::filesystem::path folder) { module_folders_.push_back(std::move(folder)); }
    /// Gives scripts a `loadfile` that gets its text from `read`, which refuses a path by throwing std::runtime_error.
    /// An error that arises below such a file is given that file's line.
    void allow_loadfile(std::function<SourceFile(const std::string& path)> read);
    /// Makes an endless loop, or memory that grows without end, an error.
    void limit(const Limits& limits) { limits_ = limits; }

    /// Runs source text with `import` and `argument`, and returns its first result. Throws ScriptError.
    Value run(std::string_view source, const std::string& name, const Value& argument = {});

private:
    static int import(lua_State* lua);
    static int loadfile(lua_State* lua);
    static int blame(lua_State* lua);
    bool names_loaded_file(std::string_view message) const;
    void push_method(lua_State* lua, int (*method)(lua_State*));
    /// Leaves the chunk and `import` on the stack and returns true, or else leaves a message.
    bool load(lua_State* lua, std::string_view source, const std::string& name);
    bool load_module(lua_State* lua, std::string_view name);

    std::vector<std::filesystem::path> module_folders_;
    std::function<SourceFile(const std::string&)> read_;
    std::set<std::string, std::less<>> loaded_files_;
    std::optional<Limits> limits_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
};

} // namespace welkin::scripting
