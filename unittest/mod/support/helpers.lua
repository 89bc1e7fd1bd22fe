-- The preview's stand-ins for Luanti's helpers, loaded beside Lua's own libraries and not into them.
local helpers = setmetatable({table = setmetatable({}, {__index = table}), math = {}, string = {}}, {__index = _G})

local function import(name)
	return dofile("builtin/preview/" .. name .. ".lua")
end
setfenv(assert(loadfile("builtin/preview/helpers.lua")), helpers)(import)

return helpers
