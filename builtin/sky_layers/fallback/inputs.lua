-- The inputs of curves, as well as the server can know them. It takes every player to be outdoors and dry.
local import = ...
local sample = import("fallback/sample")
local spec = import("spec")

local inputs = {}

---@param stops table<number, number>
---@return fun(x: number): number
local function piecewise(stops)
	local checked = spec.check({visual = "stars", frame = {by = "height", stops = stops}}).frame
	return function(x) return sample(checked, {height = x}) end
end

local sun_time_at = piecewise({[0] = 0, [0.2075] = 0.25, [0.7925] = 0.75, [1] = 1})
local morning_ratio_at = piecewise({
	[4625] = 0.175, [4875] = 0.25, [5125] = 0.35, [5375] = 0.5, [5625] = 0.675, [5875] = 0.875, [6125] = 1,
})
-- The stock client's light table, at its default gamma.
local light_at_level = piecewise({[0] = 0, 6, 15, 30, 50, 73, 98, 120, 139, 155, 168, 181, 196, 213, 234, 255})

---The inputs that are the same for all of a player's layers.
---@param player ObjectRef
---@param clock sky_layers.Clock
---@return table<string, number>
function inputs.of_player(player, clock)
	local time = clock.time_of_day
	local ratio = player:get_day_night_ratio() or morning_ratio_at(math.min(time, 1 - time) * 24000)
	local brightness = light_at_level(ratio * 15) / 255
	return {
		time_of_day = time, sun_time = sun_time_at(time), days = clock.day + time,
		day_night_ratio = ratio, time_brightness = brightness, brightness = brightness,
		sky_visible = 1, underwater = 0,
		height = player:get_pos().y + 1.5, look_yaw = player:get_look_horizontal(), look_pitch = player:get_look_vertical(),
	}
end

---Sets the two inputs that depend on the layer.
---@param values table<string, number>
---@param entry sky_layers.Entry
---@param clock sky_layers.Clock
function inputs.set_layer(values, entry, clock)
	local layer = entry.layer
	local elapsed = layer.orbit_clock == "real" and clock.uptime
		or layer.orbit_clock == "sun" and clock.day + values.sun_time
		or values.days
	values.orbit = layer.orbital_period == 0 and values.time_of_day
		or (elapsed * layer.orbital_period + layer.orbital_offset) % 1
	values.age = clock.uptime - entry.changed_at
end

return inputs
