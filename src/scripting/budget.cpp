#include "scripting/budget.h"

#include <lua.hpp>

#include <ctime>

namespace welkin::scripting {
namespace {

constexpr int instructions_between_checks = 2000;

/// Unlike the wall clock, this gives a script the same allowance on a busy machine.
double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

} // namespace

Budget::Budget(lua_State* lua, const Limits& limits)
    : lua_(lua), limits_(limits), deadline_(thread_seconds() + limits.seconds),
      used_bytes_(static_cast<std::size_t>(lua_gc(lua, LUA_GCCOUNT, 0)) * 1024 + lua_gc(lua, LUA_GCCOUNTB, 0)),
      allocator_(lua_getallocf(lua, &allocator_data_)) {
    lua_setallocf(lua, allocate, this);
    lua_sethook(lua, check_time, LUA_MASKCOUNT, instructions_between_checks);
}

Budget::~Budget() {
    lua_sethook(lua_, nullptr, 0, 0);
    lua_setallocf(lua_, allocator_, allocator_data_);
}

void* Budget::allocate(void* budget, void* block, std::size_t old_size, std::size_t new_size) {
    Budget& self = *static_cast<Budget*>(budget);
    const std::size_t used_bytes = self.used_bytes_ - old_size + new_size;
    if (new_size > old_size && used_bytes > self.limits_.bytes)
        return nullptr;
    void* result = self.allocator_(self.allocator_data_, block, old_size, new_size);
    if (result || new_size == 0)
        self.used_bytes_ = used_bytes;
    return result;
}

void Budget::check_time(lua_State* lua, lua_Debug* /*where*/) {
    void* budget = nullptr;
    lua_getallocf(lua, &budget);
    const Budget& self = *static_cast<Budget*>(budget);
    if (thread_seconds() < self.deadline_)
        return;
    // From now on every instruction fails, so that a pcall in the loop can't keep it going.
    lua_sethook(lua, check_time, LUA_MASKCOUNT, 1);
    lua_pushfstring(lua, "still running after %f seconds; is there an endless loop?", self.limits_.seconds);
    lua_error(lua);
}

} // namespace welkin::scripting
