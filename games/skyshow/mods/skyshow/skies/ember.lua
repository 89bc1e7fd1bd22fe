-- A realm of fire under a black sun. Its clouds are the storm's, in another colour.

---@return string[]
local function faces(name)
	local textures = {}
	for face = 1, 6 do textures[face] = ("skyshow_%s_%d.png"):format(name, face) end
	return textures
end

---@return sky_layers.Curve
local function pulse(seconds, from, to)
	return {by = "age", period = seconds, blend = "smooth", stops = {[0] = from, [seconds / 2] = to}}
end

---Stars on a quick orbit about a level axis, so that they rise in the north like sparks.
---@return sky_layers.Spec
local function sparks(seed, size, axis, seconds)
	return {
		visual = "stars", depth = 304, blending = "additive", textures = {"skyshow_star_white.png"}, filter = "linear",
		count = 500, seed = seed, size = size, color = pulse(seed, "#ffc050", "#ff6018"),
		orbit_axis = axis, orbit_clock = "real", orbital_period = 1 / seconds,
	}
end

local up = vector.new(0, 1, 0)

return {
	{
		visual = "box", depth = 300, blending = "opaque", textures = faces("overcast"),
		color = pulse(9, "#b82410", "#d03414"), orbit_axis = up, orbit_clock = "real", orbital_period = -1 / 900,
	},
	-- Smoke: multiplying darkens what is behind, and keeps its pattern.
	{
		visual = "box", depth = 301, blending = "multiply", textures = faces("cumulus"), color = "#684050",
		orbit_axis = up, orbit_clock = "real", orbital_period = 1 / 400,
	},
	{visual = "gradient", depth = 302, textures = {"skyshow_furnace.png"}, fog = "#ff8a2a"},
	{
		visual = "sprite", depth = 303, textures = {"skyshow_eclipse.png"}, filter = "linear",
		angle = vector.dir_to_rotation(vector.new(0, 0.45, 1)), size = 0.95, light = "#b05020",
	},
	sparks(2, 0.013, vector.new(-1, 0.3, 0), 70),
	sparks(3, 0.008, vector.new(-1, -0.2, 0.3), 110),
	{visual = "flat", depth = 305, blending = "additive", color = "#000000", light = pulse(9, "#682010", "#782c10")},
}
