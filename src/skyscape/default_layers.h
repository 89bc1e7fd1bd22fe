#pragma once

#include "scripting/sandbox.h"
#include "sky/legacy.h"
#include "sky/packet.h"
#include "skyscape/options.h"

#include <map>

namespace welkin::skyscape {

/// Turns legacy sky state into layers, with the same Lua that the mod runs on the server.
class DefaultLayers {
public:
    struct Changes {
        std::vector<sky::Change> layers;
        std::vector<sky::Change> cloud_light;
    };

    explicit DefaultLayers(const Options& options);

    /// Returns the changes since the last call. Throws ScriptError or FormatError.
    Changes update(const sky::LegacyLook& look);

private:
    Options options_;
    scripting::Sandbox sandbox_;
    std::map<int, std::string> layers_;
    std::map<int, std::string> cloud_light_;
};

} // namespace welkin::skyscape
