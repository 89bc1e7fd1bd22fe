-- What set_sky, set_sun, set_moon and set_stars do to a player's state, for while the engine holds the fallback's.

---The four tables that the engine's getters return, except that `sky.sky_color` is complete for every sky type.
---@class sky_layers.Legacy
---@field sky table
---@field sun table
---@field moon table
---@field stars table

local merge = {}

local white = {r = 255, g = 255, b = 255, a = 255}
local whole = {count = true, star_seed = true, fog_distance = true}
local unset_if_negative = {fog_distance = true, fog_start = true}

---Takes from `given` the fields that `state` has, which are those that this server knows. Tables are colours.
---@param state table
---@param given table
local function merge_fields(state, given)
	for key, old in pairs(state) do
		local value = given[key]
		if type(old) == "table" then
			local bytes = old.r and value ~= nil and core.colorspec_to_bytes(value)
			if bytes then state[key] = {r = bytes:byte(1), g = bytes:byte(2), b = bytes:byte(3), a = bytes:byte(4)} end
		elseif type(old) == "number" then
			local number = tonumber(value) or old
			if unset_if_negative[key] and number < 0 then number = -1 end
			state[key] = whole[key] and math.floor(number) or number
		elseif type(value) == type(old) then
			if type(value) == "string" and #value > 65535 then error("'" .. key .. "' is too long", 0) end
			state[key] = value
		end
	end
end

---@param given any
---@return string[]
local function texture_list(given)
	local list = {}
	for i, texture in ipairs(type(given) == "table" and given or {}) do
		if type(texture) ~= "string" or #texture > 65535 then error("Skybox textures must be texture strings", 0) end
		list[i] = texture
	end
	return list
end

---@param palette table
---@param given table
function merge.sky_color(palette, given)
	palette.fog_sun_tint, palette.fog_moon_tint = white, white
	merge_fields(palette, given)
end

---@param ... any The arguments of set_sky.
---@return "reset"|"table"|"positional"
function merge.sky_form(...)
	local given = ...
	if given == nil and select("#", ...) < 2 then return "reset" end
	local is_table = type(given) == "table" and not (tonumber(given.r) or tonumber(given.g) or tonumber(given.b))
	return is_table and "table" or "positional"
end

---@param sky table
---@param given table
local function merge_sky_table(sky, given)
	merge_fields(sky, given)
	sky.textures = texture_list(sky.type == "skybox" and given.textures)
	if #sky.textures ~= 0 and #sky.textures ~= 6 then error("A skybox needs 6 textures", 0) end
	if type(given.sky_color) == "table" then merge.sky_color(sky.sky_color, given.sky_color) end
	if sky.fog and type(given.fog) == "table" then merge_fields(sky.fog, given.fog) end
	local tilt = core.get_game_info and tonumber(given.body_orbit_tilt) -- Both came with 5.7.
	if tilt then sky.body_orbit_tilt = math.max(-60, math.min(tilt, 60)) end
end

---Leaves `state` as it was if the call is bad.
---@param state sky_layers.Legacy
---@param default table
---@param ... any The arguments of set_sky.
function merge.sky(state, default, ...)
	local form = merge.sky_form(...)
	local sky = table.copy(form == "reset" and default or state.sky)
	if form == "table" then
		merge_sky_table(sky, (...))
	elseif form == "positional" then
		local color, kind, textures, clouds = ...
		if type(kind) ~= "string" then error("set_sky needs a sky type after the colour", 0) end
		sky.base_color, sky.textures = white, texture_list(textures)
		merge_fields(sky, {base_color = color, type = kind, clouds = clouds ~= false})
		if kind == "skybox" and #sky.textures ~= 6 then error("A skybox needs 6 textures", 0) end
		local visible = kind == "regular"
		state.sun.visible, state.sun.sunrise_visible = visible, visible
		state.moon.visible, state.stars.visible = visible, visible
	end
	state.sky = sky
end

for _, part in ipairs({"sun", "moon", "stars"}) do
	merge[part] = function(state, default, given)
		if given ~= nil and type(given) ~= "table" then error("set_" .. part .. " needs a table", 0) end
		local merged = table.copy(given and state[part] or default)
		merge_fields(merged, given or {})
		state[part] = merged
	end
end

return merge
