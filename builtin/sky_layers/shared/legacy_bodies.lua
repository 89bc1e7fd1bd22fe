-- The stock sun, moon, stars and twilight glow, as layers.
local import = ...
local colors = import("legacy_colors")

local bodies = {}

local east, west = -math.pi / 2, math.pi / 2

---The legacy calls take any number, NaN included.
---@param x number
---@param low number
---@param high number
---@return number
local function clamp(x, low, high)
	return x >= low and math.min(x, high) or low
end

---@param width number
---@param scale number
---@return number
local function scaled(width, scale)
	return width * clamp(math.abs(scale), 0, 1e6)
end

---Makes a layer turn with the sun, from where `angle` puts it at sunrise.
---@param spec sky_layers.Spec
---@param tilt number
---@return sky_layers.Spec spec
local function orbiting(spec, tilt)
	spec.orbit_axis = {x = 0, y = -math.sin(tilt), z = math.cos(tilt)}
	spec.orbital_period, spec.orbital_offset, spec.orbit_clock = 1, 0.75, "sun"
	spec.horizon_clip = false
	return spec
end

local sun = {
	file = "sun.png", yaw = east, width = 0.238, daylight = 1,
	squares = {textures = {"welkin_sun_halo.png", "welkin_sun_core.png"}, tints = {colors.halo}},
}
local moon = {file = "moon.png", yaw = west, width = 0.152, daylight = 0.5, squares = {textures = {"welkin_moon.png"}}}

---@param kind table `sun` or `moon`.
---@param settings table As from get_sun or get_moon.
---@param tilt number
---@return sky_layers.Spec
local function body(kind, settings, tilt)
	local spec = {
		visual = "sprite", size = scaled(kind.width, settings.scale),
		angle = {x = 0, y = kind.yaw, z = kind.yaw == east and -tilt or tilt},
		daylight = kind.daylight, light_shadow = true,
	}
	if settings.texture == "" then
		spec.textures, spec.tints = kind.squares.textures, kind.squares.tints
	else
		spec.textures, spec.tints = {settings.texture}, {colors.tonemap(settings.tonemap, "#ffffff")}
		spec.stand_in = settings.texture == kind.file and kind.squares or nil
	end
	return orbiting(spec, tilt)
end

---@param settings table As from get_stars.
---@param tilt number
---@return sky_layers.Spec
local function stars(settings, tilt)
	local color = colors.opaque(settings.star_color)
	color.a = settings.star_color.a / 255
	local by_day = clamp(settings.day_opacity, 0, 1)
	local fading = 0.05 * (1 - by_day)
	return orbiting({
		visual = "stars", color = color, size = scaled(0.006, settings.scale), angle = {x = -tilt, y = 0, z = 0},
		count = math.min(settings.count % 65536, 16384), seed = clamp(settings.star_seed, -2 ^ 63, 2 ^ 64 - 2048),
		opacity = {by = "sun_time", stops = {[0.2] = 1, [0.2 + fading] = by_day, [0.8 - fading] = by_day, [0.8] = 1}},
	}, tilt)
end

---@param state sky_layers.LegacySettings
---@param yaw number
---@param peak number The sun time at which it stands highest.
---@return sky_layers.Spec
local function glow(state, yaw, peak)
	local rising, sunk = 1 / 35, -0.145
	-- It stays for half of the day, but behind a regular sky's ground it would be drawn for nothing.
	local shown = state.sky.type == "regular" and rising or 0.25
	return {
		visual = "sprite", textures = {state.sun.sunrise ~= "" and state.sun.sunrise or "sunrisebg.png"},
		filter = "linear", angle = {x = 0, y = yaw, z = 0}, size = {x = 2, y = 0.25},
		offset_y = {by = "sun_time", blend = "smooth",
			stops = {[peak - rising] = sunk, [peak] = 0.075, [peak + rising] = sunk}},
		opacity = {by = "sun_time", blend = "constant", stops = {[peak - shown] = 1, [peak + shown] = 0}},
	}
end

---@param state sky_layers.LegacySettings
---@return table<string, sky_layers.Spec> by_name
function bodies.layers(state)
	local tilt = math.rad(clamp(state.sky.body_orbit_tilt or 0, -60, 60))
	return {
		stars = state.stars.visible and stars(state.stars, tilt) or nil,
		sunrise = state.sun.sunrise_visible and glow(state, east, 0.25) or nil,
		sunset = state.sun.sunrise_visible and glow(state, west, 0.75) or nil,
		sun = state.sun.visible and body(sun, state.sun, tilt) or nil,
		moon = state.moon.visible and body(moon, state.moon, tilt) or nil,
	}
end

return bodies
