-- Every field of a layer: its tag in a packet, its type, its default, and the visuals that use it.
local import = ...
local bytes = import("bytes")
local color = import("color")
local curve = import("curve")
local types = import("types")

---@class sky_layers.Field
---@field name string
---@field tag? integer None for a field that stays on the server.
---@field type sky_layers.Type
---@field default? any A normalised value, or a function of the fields above it.
---@field visuals? table<string, true> All by default.

local visual_names = {"flat", "box", "sprite", "stars", "gradient", "mesh", "mesh_center"}

---@param ... string
---@return table<string, true>
local function set(...)
	local members = {}
	for _, name in ipairs({...}) do members[name] = true end
	return members
end

local textured = set(unpack(visual_names, 2))
local sized = set("sprite", "stars", "mesh")
local meshes = set("mesh", "mesh_center")
local procedural = set("atmosphere", "nebula", "aurora", "meteors", "clouds")

local visual_name = types.enum(visual_names)
local visual = {
	check = function(value, checker)
		if procedural[value] then checker:fail('the procedural visual "' .. value .. '" is not supported') end
		return visual_name.check(value, checker)
	end,
	encode = visual_name.encode,
}

local any_color, any_number = curve.of(color), curve.of(types.number)

---Lets false stand for an unset field, as in `fog = is_foggy`.
---@param kind sky_layers.Type
---@return sky_layers.Type
local function or_false(kind)
	return {check = function(value, checker) return value and kind.check(value, checker) or nil end, encode = kind.encode}
end

local fog = or_false({
	check = function(value, checker) return value == true or any_color.check(value, checker) end,
	encode = function(value) return value == true and "\0" or "\1" .. any_color.encode(value) end,
})

local fallback = {
	check = function(value, checker)
		if value ~= false and value ~= "sun" and value ~= "moon" then checker:expected('"sun", "moon" or false', value) end
		return value
	end,
}

local textures, tints = types.list(types.media, 64), types.list(any_color, 64)

local stand_in = {
	check = function(value, checker)
		if type(value) ~= "table" then checker:expected("{textures, tints}", value) end
		checker:warn_of_unknown_keys(value, set("textures", "tints"))
		return {
			textures = checker:check("textures", textures, value.textures),
			tints = checker:check("tints", tints, value.tints or {}),
		}
	end,
	encode = function(value) return textures.encode(value.textures) .. tints.encode(value.tints) end,
}

local blending = types.enum({"alpha_blend", "opaque", "alpha_test", "additive", "multiply", "screen", "subtract"})
local zero = {x = 0, y = 0, z = 0}

local function default_size(layer)
	return layer.visual == "stars" and 0.006 or 0.238
end

local function default_filter(layer)
	return (layer.visual == "box" or layer.visual == "gradient") and "linear" or "nearest"
end

local function default_horizon_clip(layer)
	return sized[layer.visual] == true and layer.orbit_axis ~= nil
end

---@type sky_layers.Field[]
local list = {
	{tag = 1, name = "visual", type = visual},
	{tag = 2, name = "depth", type = types.double},
	{tag = 3, name = "textures", type = textures, default = {}, visuals = textured},
	{tag = 4, name = "color", type = any_color, default = {r = 1, g = 1, b = 1, a = 1}},
	{tag = 5, name = "opacity", type = curve.of(types.fraction), default = 1},
	{tag = 6, name = "blending", type = blending, default = "alpha_blend"},
	{tag = 7, name = "angle", type = types.vector, default = zero, visuals = textured},
	{tag = 8, name = "orbit_axis", type = or_false(types.direction), visuals = textured},
	{tag = 9, name = "orbital_period", type = types.double, default = 0},
	{tag = 10, name = "orbital_offset", type = types.double_fraction, default = 0},
	{tag = 11, name = "orbit_clock", type = types.enum({"day", "sun", "real"}), default = "day"},
	{tag = 12, name = "size", type = curve.of(types.size), default = default_size, visuals = sized},
	{tag = 13, name = "offset_y", type = any_number, default = 0, visuals = set("sprite")},
	{tag = 14, name = "frames", type = types.pair(types.integer(1, 65535, bytes.u16)), default = {x = 1, y = 1},
		visuals = textured},
	{tag = 15, name = "frame", type = any_number, default = 0, visuals = textured},
	{tag = 16, name = "filter", type = types.enum({"nearest", "linear"}), default = default_filter, visuals = textured},
	{tag = 17, name = "count", type = types.integer(0, 16384, bytes.u32), default = 1000, visuals = set("stars")},
	{tag = 18, name = "seed", type = types.integer(-2 ^ 63, 2 ^ 64 - 2048, bytes.u64), default = 0,
		visuals = set("stars")},
	{tag = 19, name = "gradient_vector", type = types.direction, default = {x = 0, y = 1, z = 0},
		visuals = set("gradient")},
	{tag = 20, name = "mesh", type = types.media, visuals = meshes},
	{tag = 21, name = "animation", type = types.animation, visuals = meshes},
	{tag = 22, name = "mesh_rotation", type = types.vector, default = zero, visuals = set("mesh")},
	{tag = 23, name = "mesh_rotation_space", type = types.enum({"local", "world"}), default = "local",
		visuals = set("mesh")},
	{tag = 24, name = "light", type = or_false(any_color)},
	{tag = 25, name = "light_shadow", type = types.boolean, default = false},
	{tag = 26, name = "fog", type = fog},
	{tag = 27, name = "horizon_clip", type = types.boolean, default = default_horizon_clip},
	{tag = 28, name = "hide_indoors", type = types.boolean, default = true},
	{tag = 29, name = "lifetime", type = types.positive},
	{tag = 31, name = "tints", type = tints, visuals = textured},
	{tag = 32, name = "stand_in", type = stand_in, visuals = set("sprite")},
	{tag = 33, name = "daylight", type = types.fraction},
	{name = "fallback", type = fallback},
}

local by_name = {}
for _, field in ipairs(list) do by_name[field.name] = field end

return {list = list, by_name = by_name, visuals = set(unpack(visual_names))}
