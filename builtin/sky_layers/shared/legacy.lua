-- Turns what set_sky, set_sun, set_moon and set_stars said into the default layers.
-- The result never depends on which textures exist: `stand_in` and a curve's `texture` leave that to the client.
local import = ...
local bodies = import("legacy_bodies")
local colors = import("legacy_colors")
local handles = import("default_handles")

---The legacy getters' results, in which colours are 0..255. Whatever is missing takes its default.
---@class sky_layers.LegacySettings
---@field sky? table As from get_sky(true).
---@field sun? table
---@field moon? table
---@field stars? table
---@field directional_colored_fog? boolean The client's setting.

local legacy = {}

local function rgb(r, g, b, a)
	return {r = r, g = g, b = b, a = a or 255}
end

---@return sky_layers.LegacySettings
function legacy.default_state()
	return {
		sky = {
			type = "regular", base_color = rgb(255, 255, 255), textures = {}, clouds = true,
			sky_color = {
				day_sky = rgb(97, 181, 245), day_horizon = rgb(144, 211, 246),
				dawn_sky = rgb(180, 186, 250), dawn_horizon = rgb(186, 193, 240),
				night_sky = rgb(0, 107, 255), night_horizon = rgb(64, 144, 255),
				indoors = rgb(100, 100, 100),
				fog_sun_tint = rgb(244, 125, 29), fog_moon_tint = rgb(127, 153, 204), fog_tint_type = "default",
			},
		},
		sun = {
			visible = true, texture = "sun.png", tonemap = "sun_tonemap.png", scale = 1,
			sunrise = "sunrisebg.png", sunrise_visible = true,
		},
		moon = {visible = true, texture = "moon.png", tonemap = "moon_tonemap.png", scale = 1},
		stars = {
			visible = true, count = 1000, star_color = rgb(235, 235, 255, 105), scale = 1, day_opacity = 0, star_seed = 0,
		},
	}
end

---@param defaults table Changed in place.
---@param given table
---@return table defaults
local function merge(defaults, given)
	for key, value in pairs(given) do
		local both_tables = type(value) == "table" and type(defaults[key]) == "table"
		if both_tables then merge(defaults[key], value) else defaults[key] = value end
	end
	return defaults
end

---@param side string
---@param filter string
---@param color table
---@return sky_layers.Spec
local function haze(side, filter, color)
	local textures = {"welkin_clear.png", "welkin_white.png", side, side, side, side}
	return {visual = "box", textures = textures, filter = filter, color = color}
end

---@param sky table As from get_sky(true).
---@return boolean
local function is_box(sky)
	return sky.type == "skybox" and #sky.textures == 6
end

---@param state sky_layers.LegacySettings
---@return table<string, sky_layers.Spec>
local function backdrop(state)
	local sky = state.sky
	if sky.type == "regular" then
		local horizon = colors.horizon(state)
		return {
			sky = {visual = "flat", color = colors.sky(state), fog = horizon, hide_indoors = false},
			horizon = haze("welkin_horizon.png", "linear", horizon),
			ground = haze("welkin_ground.png", "nearest", horizon),
		}
	end
	return {
		sky = {visual = "flat", color = colors.opaque(sky.base_color), fog = true, hide_indoors = false},
		skybox = is_box(sky) and {visual = "box", textures = sky.textures, blending = "opaque"} or nil,
	}
end

---Hidden parts of the sky have no layer. The specs share tables with each other.
---@param given sky_layers.LegacySettings
---@return table<integer, sky_layers.Spec> by_handle
function legacy.layers(given)
	local state = merge(legacy.default_state(), given)
	local layers = {}
	for name, spec in pairs(merge(backdrop(state), bodies.layers(state))) do
		spec.depth = handles[name]
		layers[spec.depth] = spec
	end
	return layers
end

---No layer of the sky, but its colour is the light on the clouds of set_clouds. Its depth and opacity are those of
---the cloud's own colour, for a player who is inside one.
---@param given sky_layers.LegacySettings
---@return sky_layers.Spec
function legacy.cloud_light(given)
	local state = merge(legacy.default_state(), given)
	local sky = state.sky
	if sky.type ~= "regular" and not is_box(sky) then
		sky.sky_color = {fog_sun_tint = sky.base_color, fog_moon_tint = sky.base_color, fog_tint_type = "custom"}
	end
	return {
		visual = "flat", color = colors.cloud_light(state), hide_indoors = false,
		depth = handles.sky, opacity = sky.type == "regular" and 1 or 0,
	}
end

return legacy
