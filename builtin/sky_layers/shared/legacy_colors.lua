-- The stock sky's colours, as curves.

local colors = {}

local black = {r = 0, g = 0, b = 0}
-- The stock client truncates colours to 8 bits after each mix, which shows in a dark sky.
local one_level = 1 / 255

---@param by string|table
---@param stops table<number, any>
---@param blend? string
---@return table curve
local function curve(by, stops, blend)
	return {by = by, stops = stops, blend = blend}
end

---@param from any
---@param to any
---@param share string|table
---@param step? number
---@return table curve
local function mix(from, to, share, step)
	return {by = share, stops = {[0] = from, [1] = to}, step = step}
end

---@param x number
---@param low number
---@param high number
---@return number
local function clamp(x, low, high)
	return math.max(low, math.min(x, high))
end

---@param color table In 0..255.
---@return table color In 0..1, without its alpha.
function colors.opaque(color)
	return {r = color.r / 255, g = color.g / 255, b = color.b / 255}
end

---From a tonemap's left end at midnight to its right end at noon.
local tonemap_position = curve("time_of_day", {})
for i = 0, 47 do
	tonemap_position.stops[i / 48] = 1 - math.abs(math.cos(math.pi * i / 48))
end

---@param name string A file that the client may lack.
---@param otherwise any
---@return table curve
function colors.tonemap(name, otherwise)
	return {by = tonemap_position, texture = name, stops = {[0] = otherwise}}
end

---The outer squares of a sun that has no texture.
colors.halo = mix(
	curve("time_brightness", {[0] = {r = 1, g = 0.85, b = 0}, [0.3] = {r = 1, g = 1, b = 0}}),
	curve("time_brightness", {[0] = {r = 1, g = 0.85, b = 1}, [0.3] = {r = 1, g = 1, b = 1}}),
	"brightness")

local tint_strength = curve("time_brightness", {[0.2 / 3] = 0.2, [1 / 3] = 1})

---Half a level brighter, so that truncating it rounds it.
---@param r number
---@param g number
---@param b number
---@return table color
local function raised(r, g, b)
	local half = one_level / 2
	return {r = math.min(r + half, 1), g = math.min(g + half, 1), b = math.min(b + half, 1)}
end

---@param tint table
---@return table curve
local function weakened(tint)
	return mix(raised(0, 0, 0), tint, tint_strength, one_level)
end

---Before it is weakened. The stops are at its kinks, and one where it bends between two of them.
local default_sun_tint = curve("time_brightness", {})
for _, brightness in ipairs({0.05, 0.2 / 3, 0.15, 0.25, 0.29, 1 / 3, 0.75}) do
	local blue = 0.25 + 1.5 * clamp(brightness - 0.25, 0, 0.5)
	local green = 0.375 * blue * clamp(3 * brightness, 0.2, 1) + 6.25 * clamp(brightness - 0.05, 0, 0.1)
	default_sun_tint.stops[brightness] = raised(1, green, blue)
end

---One value when the camera faces east, the other when it faces west, and an even mix straight up or down.
---@param east number
---@param west number
---@return table curve
local function by_heading(east, west)
	local near, far = math.rad(35.7), math.rad(130.9)
	local yaw = -math.pi / 2
	local level = curve("look_yaw", {[yaw - far] = west, [yaw - near] = east, [yaw + near] = east, [yaw + far] = west})
	return curve("look_pitch", {[-math.pi / 2] = 0.5, [-math.pi / 6] = level, [math.pi / 6] = level, [math.pi / 2] = 0.5})
end

local towards_sun = curve("time_of_day", {[0] = by_heading(1, 0), [0.5] = by_heading(0, 1)}, "constant")

---@param state sky_layers.LegacySettings
---@return table curve
local function twilight_tint(state)
	local palette = state.sky.sky_color
	local sun, moon = colors.opaque(palette.fog_sun_tint), colors.opaque(palette.fog_moon_tint)
	if palette.fog_tint_type ~= "custom" then
		sun = weakened(colors.tonemap(state.sun.tonemap, default_sun_tint))
		moon = colors.tonemap(state.moon.tonemap, raised(0.5, 0.6, 0.8))
	end
	return mix(weakened(moon), sun, towards_sun, one_level)
end

---Rises from 0 to `peak` and falls again, at dawn and at dusk.
---@param peak number
---@return table curve
local function twilight(peak)
	return curve("time_of_day", {[0.15] = 0, [0.2] = peak, [0.25] = 0, [0.75] = 0, [0.8] = peak, [0.85] = 0})
end

---@param state sky_layers.LegacySettings
---@param color table
---@param most_tint number
---@return table curve
local function tinted(state, color, most_tint)
	if state.directional_colored_fog == false then return color end
	return mix(color, twilight_tint(state), mix(0, twilight(most_tint), "sky_visible"), one_level)
end

---@param state sky_layers.LegacySettings
---@param part "sky"|"horizon"
---@param most_tint number
---@return table curve
local function color_of(state, part, most_tint)
	local palette = state.sky.sky_color
	local function entry(name)
		local color = colors.opaque(palette[name])
		return raised(color.r, color.g, color.b)
	end
	local night, dawn, day = entry("night_" .. part), entry("dawn_" .. part), entry("day_" .. part)
	local outdoors = curve("time_brightness", {[0] = night, [0.13] = day, [0.2] = dawn, [0.35] = day}, "constant")
	local eased = mix(entry("indoors"), outdoors, "sky_visible", one_level)
	eased.smooth = 0.825
	-- The stock brightness eases towards 1 and never quite arrives, so noon is one level darker than the palette.
	local dimmed = {by = "brightness", stops = {[0] = black, [1.00001] = eased}, step = one_level}
	return tinted(state, dimmed, most_tint)
end

---@param state sky_layers.LegacySettings
---@return table curve
function colors.sky(state)
	return color_of(state, "sky", 0.25)
end

---@param state sky_layers.LegacySettings
---@return table curve
function colors.horizon(state)
	return color_of(state, "horizon", 0.5)
end

---Clouds are brighter than the sky: by a lift at twilight, or by a factor while it is dark, whichever gives more.
---@param state sky_layers.LegacySettings
---@return table curve
local function cloud_brightness(state)
	local directional = state.directional_colored_fog ~= false
	local most_lift, factor, samples = 0.15, 1.3, 8
	local lift = directional and twilight(most_lift) or 0
	local by_day = curve(lift, {[0] = mix(0, 1, "brightness"), [most_lift] = mix(most_lift, 1 + most_lift, "brightness")})
	local by_night = curve(lift, {[0] = mix(0, factor, "brightness")})
	for i = 1, samples do
		local lifted = most_lift * i / samples
		local even = lifted / (factor - 1)
		by_night.stops[lifted] = curve("brightness", {[0] = lifted, [even] = even * factor, [1] = factor})
	end
	local is_day = curve("time_brightness", {[0] = 0, [directional and 0.5 or 0.7] = 1}, "constant")
	is_day.smooth = 0.325
	return mix(by_night, by_day, is_day)
end

---@param state sky_layers.LegacySettings
---@return table curve
function colors.cloud_light(state)
	-- Dawn's red is above 1, which no colour can hold. So the hue is given at a brightness that dawn doesn't reach.
	local level = 0.9
	local day = {r = level, g = level, b = level}
	local dawn = {r = 1.0625 * level, g = 0.929 * level, b = 0.749 * level}
	local hue = curve("time_brightness", {[0] = day, [0.2] = dawn, [0.35] = day}, "constant")
	hue.smooth = 0.825
	return tinted(state, curve(cloud_brightness(state), {[0] = black, [level] = hue, [1] = "#ffffff"}), 0.25)
end

return colors
