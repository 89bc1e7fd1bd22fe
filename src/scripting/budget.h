#pragma once

#include <cstddef>

struct lua_State;
struct lua_Debug;

namespace welkin::scripting {

struct Limits {
    double seconds; ///< Of processor time, for each run.
    std::size_t bytes;
};

/// Holds a Lua state to its limits for as long as it lives. The state's compiler must be off.
class Budget {
public:
    Budget(lua_State* lua, const Limits& limits);
    ~Budget();
    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;

private:
    using Allocator = void* (*)(void*, void*, std::size_t, std::size_t);

    static void* allocate(void* budget, void* block, std::size_t old_size, std::size_t new_size);
    static void check_time(lua_State* lua, lua_Debug* where);

    lua_State* lua_;
    Limits limits_;
    double deadline_;
    std::size_t used_bytes_;
    void* allocator_data_ = nullptr;
    Allocator allocator_;
};

} // namespace welkin::scripting
