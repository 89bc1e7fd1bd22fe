#pragma once

#include "platform/files.h"
#include "scripting/sandbox.h"
#include "support/files.h"

namespace welkin::test {

/// Runs Lua that can use the mod's shared modules and the calls in server.lua.
inline scripting::Value run_sky_lua(const std::string& source) {
    static scripting::Sandbox sandbox(platform::data_folder() / "builtin/sky_layers/shared");
    static const std::string prelude = platform::read_file(unittest_folder() / "sky/server.lua");
    return sandbox.run(prelude + source, "test");
}

/// The packet that these calls make.
inline std::string sky_packet(const std::string& calls) {
    return run_sky_lua(calls + "\nreturn send()").as<std::string>();
}

} // namespace welkin::test
