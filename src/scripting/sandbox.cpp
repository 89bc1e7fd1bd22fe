#include "scripting/sandbox.h"

#include "platform/files.h"

#include <fmt/core.h>
#include <lua.hpp>

#include <algorithm>
#include <cctype>

namespace welkin::scripting {
namespace {

/// Also what stops a table that holds itself.
constexpr int max_table_depth = 32;
constexpr const char* modules_key = "welkin.modules";

void push(lua_State* lua, const Value& value) {
    lua_checkstack(lua, 3);
    if (const auto* boolean = std::get_if<bool>(&value.data)) {
        lua_pushboolean(lua, *boolean);
    } else if (const auto* number = std::get_if<double>(&value.data)) {
        lua_pushnumber(lua, *number);
    } else if (const auto* text = std::get_if<std::string>(&value.data)) {
        lua_pushlstring(lua, text->data(), text->size());
    } else if (const auto* table = std::get_if<Table>(&value.data)) {
        lua_newtable(lua);
        for (const Field& field : *table) {
            push(lua, field.key);
            push(lua, field.value);
            lua_rawset(lua, -3);
        }
    } else {
        lua_pushnil(lua);
    }
}

std::string text_at(lua_State* lua, int index) {
    std::size_t length = 0;
    const char* text = lua_tolstring(lua, index, &length);
    return text ? std::string(text, length) : fmt::format("an error of type {}", luaL_typename(lua, index));
}

Value read(lua_State* lua, int index, int depth = 0) {
    switch (lua_type(lua, index)) {
    case LUA_TNIL: return {};
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER: return lua_tonumber(lua, index);
    case LUA_TSTRING: return text_at(lua, index);
    case LUA_TTABLE: break;
    default: throw ScriptError(fmt::format("a script returned a {}, which is not data", luaL_typename(lua, index)));
    }
    if (depth == max_table_depth || !lua_checkstack(lua, 3))
        throw ScriptError("a script returned tables that nest too deeply");
    Table table;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        const int top = lua_gettop(lua);
        table.push_back({read(lua, top - 1, depth + 1), read(lua, top, depth + 1)});
    }
    return table;
}

bool compile(lua_State* lua, std::string_view source, const std::string& name) {
    return luaL_loadbufferx(lua, source.data(), source.size(), ('@' + name).c_str(), "t") == 0;
}

Sandbox& owner(lua_State* lua) {
    return *static_cast<Sandbox*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

} // namespace

Sandbox::Sandbox(std::filesystem::path module_folder)
    : module_folders_{std::move(module_folder)}, lua_(luaL_newstate(), lua_close) {
    lua_State* lua = lua_.get();
    if (!lua)
        throw std::bad_alloc();
    // The jit library stays closed, which also leaves the compiler off: short runs are quicker interpreted.
    for (const lua_CFunction open : {luaopen_base, luaopen_bit, luaopen_math, luaopen_string, luaopen_table}) {
        lua_pushcfunction(lua, open);
        lua_call(lua, 0, 0);
    }
    for (const char* name : {"dofile", "load", "loadfile", "loadstring", "newproxy"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, modules_key);
}

Value Sandbox::run(std::string_view source, const std::string& name, const Value& argument) {
    lua_State* lua = lua_.get();
    lua_settop(lua, 0);
    push_method(lua, blame);
    if (!load(lua, source, name))
        throw ScriptError(text_at(lua, -1));
    push(lua, argument);
    std::optional<Budget> budget;
    if (limits_)
        budget.emplace(lua, *limits_);
    const int status = lua_pcall(lua, 2, 1, 1);
    budget.reset();
    if (status == LUA_ERRMEM && limits_)
        throw ScriptError(fmt::format("{}: needs more than {} MiB of memory", name, limits_->bytes >> 20));
    if (status != 0) {
        // A tail call leaves no line to blame.
        const std::string message = text_at(lua, -1);
        throw ScriptError(loaded_files_.empty() || names_loaded_file(message) ? message : name + ": " + message);
    }
    return read(lua, 2);
}

void Sandbox::allow_loadfile(std::function<SourceFile(const std::string& path)> read) {
    read_ = std::move(read);
    push_method(lua_.get(), loadfile);
    lua_setglobal(lua_.get(), "loadfile");
}

void Sandbox::push_method(lua_State* lua, int (*method)(lua_State*)) {
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(lua, method, 1);
}

int Sandbox::loadfile(lua_State* lua) {
    const char* path = luaL_checkstring(lua, 1);
    try {
        const SourceFile file = owner(lua).read_(path);
        owner(lua).loaded_files_.insert(file.name);
        if (compile(lua, file.text, file.name))
            return 1;
        // Only the complaint about bytecode has no place in it.
        if (file.text.starts_with('\x1b'))
            lua_pushfstring(lua, "%s: compiled Lua is not allowed", file.name.c_str());
    } catch (const std::runtime_error& error) {
        lua_pushstring(lua, error.what());
    }
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
}

bool Sandbox::names_loaded_file(std::string_view message) const {
    return loaded_files_.contains(message.substr(0, message.find(':')));
}

int Sandbox::blame(lua_State* lua) {
    const auto& files = owner(lua).loaded_files_;
    const std::string message = text_at(lua, 1);
    if (owner(lua).names_loaded_file(message))
        return 1;
    lua_Debug frame;
    for (int level = 1; lua_getstack(lua, level, &frame) && lua_getinfo(lua, "Sl", &frame); ++level) {
        if (files.contains(frame.source + 1)) {
            lua_pushfstring(lua, "%s:%d: %s", frame.source + 1, frame.currentline, message.c_str());
            break;
        }
    }
    return 1;
}

bool Sandbox::load(lua_State* lua, std::string_view source, const std::string& name) {
    if (!compile(lua, source, name))
        return false;
    push_method(lua, import);
    return true;
}

bool Sandbox::load_module(lua_State* lua, std::string_view name) {
    const std::string file = fmt::format("{}.lua", name);
    try {
        if (!std::ranges::all_of(name, [](unsigned char letter) { return std::isalnum(letter) || letter == '_'; }))
            throw ScriptError(fmt::format("\"{}\" is not a module's name", name));
        const auto folder = std::find_if(module_folders_.begin(), module_folders_.end() - 1,
                                         [&](const std::filesystem::path& one) { return exists(one / file); });
        return load(lua, platform::read_file(*folder / file), file);
    } catch (const std::runtime_error& error) {
        lua_pushstring(lua, error.what());
        return false;
    }
}

int Sandbox::import(lua_State* lua) {
    constexpr int modules = 2;
    const char* name = luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, modules_key);
    lua_getfield(lua, modules, name);
    if (!lua_isnil(lua, -1))
        return 1;
    if (!owner(lua).load_module(lua, name))
        return lua_error(lua);
    lua_call(lua, 1, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, modules, name);
    return 1;
}

} // namespace welkin::scripting
