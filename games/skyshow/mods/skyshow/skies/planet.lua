-- A ringed giant and two moons at dusk. The air is a layer in front of them, which makes them look far away.

---@return vector angle What carries a sprite or mesh to this direction: +X is east, +Y up and +Z north.
local function towards(x, y, z) return vector.dir_to_rotation(vector.new(x, y, z)) end

local cirrus = {}
for face = 1, 6 do cirrus[face] = ("skyshow_cirrus_%d.png"):format(face) end

---A moon that circles the sky daily, and is at `angle` at dusk. Its texture is a sheet of eight phases.
---@param month number Days from one new moon to the next.
---@param phase number The cell that it shows on day 0.
---@return sky_layers.Spec
local function moon(angle, size, color, month, phase)
	return {
		visual = "sprite", depth = 303, textures = {"skyshow_moon.png"}, filter = "linear",
		angle = angle, size = size, color = color,
		orbit_axis = vector.new(0, 1, 0.2), orbital_period = 1, orbital_offset = 0.23,
		frames = {x = 4, y = 2},
		frame = {by = "days", period = month, stops = {[0] = phase, [month] = phase + 8}},
	}
end

return {
	{visual = "flat", depth = 300, blending = "opaque", color = "#14205c", light = "#30202c"},
	{
		visual = "stars", depth = 301, blending = "additive", count = 1800, seed = 11, size = 0.007, filter = "linear",
		textures = {"skyshow_star_white.png", "skyshow_star_blue.png", "skyshow_star_faint.png"},
	},
	-- Two materials: a solid globe, and see-through rings that pass behind it.
	{
		visual = "mesh", depth = 302, mesh = "skyshow_planet.obj", filter = "linear",
		textures = {"skyshow_planet.png", "skyshow_rings.png"},
		angle = towards(0.02, 0.47, 1), size = 1.2, mesh_rotation = vector.new(0.22, 0, -0.27),
	},
	moon(towards(-0.68, 0.66, 1), 0.13, "#fff0e0", 28, 6),
	moon(towards(-0.9, 0.52, 1), 0.055, "#c8e4ff", 12, 6),
	-- Solid from the horizon down, in the colour of the fog, so that the sea melts into it.
	{visual = "gradient", depth = 304, textures = {"skyshow_twilight.png"}, fog = "#f2b49a"},
	{
		visual = "box", depth = 305, textures = cirrus, color = "#ffc4b8", opacity = 0.4,
		orbit_axis = vector.new(0, 1, 0), orbit_clock = "real", orbital_period = 1 / 1500,
	},
}
