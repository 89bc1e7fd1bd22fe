-- Sky layers for players: see doc/sky-api.md in Welkin.
local folder = core.get_modpath("sky_layers")
local modules = {}

---Loads a module once. A name with no folder is in shared/, the engine-free part that the client runs too.
---@param name string
---@return any
local function import(name)
	if not modules[name] then
		local path = folder .. (name:find("/") and "/" or "/shared/") .. name .. ".lua"
		modules[name] = assert(loadfile(path))(import)
	end
	return modules[name]
end

local item_lights = import("server/item_lights")
local players = import("server/players")
players.start()
import("server/lights").start()

sky_layers = { -- luacheck: ignore 121
	default = table.copy(import("default_handles")),
	register_item_light = item_lights.register,
	register_on_support = players.register_on_support,
}
