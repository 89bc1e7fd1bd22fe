-- The sky that mods have set with the legacy calls. Normally the engine keeps it, and the calls go straight through.
-- While the fallback shows something else, it is kept here, so that mods neither wipe that nor read it back.
local import = ...
local merge = import("fallback/legacy_merge")

---@class sky_layers.LegacyState
---@field held? sky_layers.Legacy What mods have set, while the fallback is showing.
---@field changed boolean Whether mods have set anything since the fallback last showed.
---@field private player ObjectRef
---@field private shown? sky_layers.Legacy What the engine has meanwhile.
---@field private palette table `sky_color`, which the engine's getter hides unless the sky is regular.
local LegacyState = {}
LegacyState.__index = LegacyState

local parts = {"sky", "sun", "moon", "stars"}
local engine = {} ---@type table<string, function> The methods that ours replace.
local defaults ---@type sky_layers.Legacy

---@param player ObjectRef
---@return sky_layers.Legacy
local function read(player)
	return {
		sky = engine.get_sky(player, true),
		sun = engine.get_sun(player),
		moon = engine.get_moon(player),
		stars = engine.get_stars(player),
	}
end

---@param a any
---@param b any
---@return boolean
local function equal(a, b)
	if type(a) ~= "table" or type(b) ~= "table" then return a == b end
	for key, value in pairs(a) do
		if not equal(value, b[key]) then return false end
	end
	for key in pairs(b) do
		if a[key] == nil then return false end
	end
	return true
end

---@param player ObjectRef
---@return sky_layers.LegacyState
function LegacyState.new(player)
	return setmetatable({player = player, palette = table.copy(defaults.sky.sky_color), changed = false}, LegacyState)
end

---What mods have set. Don't change it.
---@return sky_layers.Legacy
function LegacyState:get()
	if self.held then return self.held end
	local state = read(self.player)
	state.sky.sky_color = table.copy(self.palette)
	return state
end

---Makes the client show `wanted`, sending only the parts that differ.
---@param wanted sky_layers.Legacy
function LegacyState:show(wanted)
	if not self.held then
		self.held = self:get()
		self.shown = table.copy(self.held)
	end
	-- Only a reset takes a tilt away.
	if self.shown.sky.body_orbit_tilt and not wanted.sky.body_orbit_tilt then engine.set_sky(self.player) end
	for _, part in ipairs(parts) do
		if not equal(wanted[part], self.shown[part]) then
			engine["set_" .. part](self.player, wanted[part])
			self.shown[part] = table.copy(wanted[part])
		end
	end
	self.changed = false
end

---Shows what mods have set, and hands it back to the engine.
function LegacyState:release()
	if not self.held then return end
	self:show(self.held)
	self.palette, self.held, self.shown = self.held.sky.sky_color, nil, nil
end

---@param sky table
---@return table
local function visible_sky_color(sky)
	local colors = {}
	for key, value in pairs(table.copy(sky.sky_color)) do
		if sky.type == "regular" or key:find("^fog_") then colors[key] = value end
	end
	return colors
end

local held_getters = {
	get_sun = function(held) return table.copy(held.sun) end,
	get_moon = function(held) return table.copy(held.moon) end,
	get_stars = function(held) return table.copy(held.stars) end,
	get_sky_color = function(held) return visible_sky_color(held.sky) end,
	get_sky = function(held, as_table)
		local sky = table.copy(held.sky)
		if not as_table then return sky.base_color, sky.type, sky.textures, sky.clouds end
		sky.sky_color = visible_sky_color(sky)
		return sky
	end,
}

---Passes set_sky on to the engine, and notes what it does to the palette.
---@private
---@param ... any
function LegacyState:pass_set_sky(...)
	local form, given = merge.sky_form(...), ...
	if form == "positional" then return engine.set_sky(self.player, ...) end
	engine.set_sky(self.player, ...)
	if form == "reset" then
		self.palette = table.copy(defaults.sky.sky_color)
	elseif type(given.sky_color) == "table" then
		merge.sky_color(self.palette, given.sky_color)
	end
end

---Wraps the legacy calls. Tail calls keep the engine's deprecation warnings pointing at the mod that made the call.
---@param methods table The method table of ObjectRefs.
---@param untouched_player ObjectRef A player whose sky no mod has set yet.
---@param state_of fun(object: ObjectRef): sky_layers.LegacyState?
function LegacyState.install(methods, untouched_player, state_of)
	for name, get in pairs(held_getters) do
		engine[name] = methods[name]
		methods[name] = engine[name] and function(object, ...)
			local state = state_of(object)
			if state and state.held then return get(state.held, ...) end
			return engine[name](object, ...)
		end
	end
	for _, part in ipairs(parts) do
		local name = "set_" .. part
		engine[name] = methods[name]
		methods[name] = function(object, ...)
			local state = state_of(object)
			if not state then return engine[name](object, ...) end
			state.changed = true
			if state.held then
				local ok, problem = pcall(merge[part], state.held, defaults[part], ...)
				if not ok then error(problem, 2) end
			elseif part == "sky" then
				return state:pass_set_sky(...)
			else
				return engine[name](object, ...)
			end
		end
	end
	defaults = read(untouched_player)
end

return LegacyState
