-- Which objects the engine shows to a player. Nobody is told of a light on any other.
local sight = {}

---@class sky_layers.Whereabouts
---@field pos {x: number, y: number, z: number}
---@field range number How far away it is shown, in nodes.
---@field observers? table<string, true> Nil for everyone.

---@param name string
---@param default number
---@return number nodes
local function blocks_setting(name, default)
	return 16 * (tonumber(core.settings:get(name)) or default)
end

local entity_range = blocks_setting("active_object_send_range_blocks", 8)
local player_range = blocks_setting("player_transfer_distance", 0)
if player_range == 0 then
	player_range = core.settings:get_bool("unlimited_player_transfer_distance", true) and math.huge or entity_range
end

---@param object ObjectRef
---@return sky_layers.Whereabouts? whereabouts Nil once it is removed.
function sight.whereabouts(object)
	local pos = object:get_pos()
	return pos and {
		pos = pos,
		range = object:is_player() and player_range or entity_range,
		observers = object.get_effective_observers and object:get_effective_observers(),
	}
end

---@param seen sky_layers.Whereabouts
---@param name string The player's.
---@param from {x: number, y: number, z: number}
---@return boolean
function sight.shows(seen, name, from)
	local x, y, z = seen.pos.x - from.x, seen.pos.y - from.y, seen.pos.z - from.z
	return x * x + y * y + z * z <= seen.range * seen.range and (not seen.observers or seen.observers[name] == true)
end

---Whether a mod has made a player vanish, in either of the usual ways.
---@param player ObjectRef
---@return boolean
function sight.is_hidden(player)
	local properties = player:get_properties()
	return not properties.is_visible or properties.visual_size.x == 0
end

return sight
