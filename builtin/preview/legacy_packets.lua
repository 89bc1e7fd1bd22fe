-- Writes the bodies of Luanti's SET_SKY, SET_SUN, SET_MOON and SET_STARS, from the tables that the getters return.
local import = ...
local bytes = import("bytes")

local f32 = bytes.f32

local function flag(value) return value and "\1" or "\0" end
local function text(value) return bytes.u16(#value) .. value end
local function argb(color) return string.char(color.a, color.r, color.g, color.b) end

local palette = {"day_sky", "day_horizon", "dawn_sky", "dawn_horizon", "night_sky", "night_horizon", "indoors"}

---@type table<string, fun(part: table): string>
local packets = {}

function packets.sky(sky)
	local colors, fog = sky.sky_color, sky.fog
	local body = argb(sky.base_color) .. text(sky.type) .. flag(sky.clouds)
		.. argb(colors.fog_sun_tint) .. argb(colors.fog_moon_tint) .. text(colors.fog_tint_type)
	if sky.type == "skybox" then
		body = body .. bytes.u16(#sky.textures)
		for _, texture in ipairs(sky.textures) do body = body .. text(texture) end
	elseif sky.type == "regular" then
		for _, name in ipairs(palette) do body = body .. argb(colors[name]) end
	end
	return body .. f32(math.max(-60, math.min(sky.body_orbit_tilt, 60)))
		.. bytes.u16(math.min(fog.fog_distance, 32767) % 65536) .. f32(fog.fog_start) .. argb(fog.fog_color)
end

function packets.sun(sun)
	return flag(sun.visible) .. text(sun.texture) .. text(sun.tonemap) .. text(sun.sunrise)
		.. flag(sun.sunrise_visible) .. f32(sun.scale)
end

function packets.moon(moon)
	return flag(moon.visible) .. text(moon.texture) .. text(moon.tonemap) .. f32(moon.scale)
end

function packets.stars(stars)
	return flag(stars.visible) .. bytes.u32(stars.count) .. argb(stars.star_color) .. f32(stars.scale)
		.. f32(stars.day_opacity) .. bytes.u64(stars.star_seed)
end

return packets
