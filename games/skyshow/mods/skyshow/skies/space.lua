-- Deep space: a nebula, two sizes of star, and a ship with a turning wheel.

local nebula = {}
for face = 1, 6 do nebula[face] = ("skyshow_nebula_%d.png"):format(face) end

-- The model's materials are hull, wheel and flame, and its animation is one turn of the wheel.
local hull, flame = "skyshow_hull.png", "skyshow_hull.png^[colorize:#ffffff:255"

return {
	{visual = "box", depth = 300, blending = "opaque", textures = nebula, fog = "#241c4c"},
	{
		visual = "stars", depth = 301, blending = "additive", count = 7000, seed = 5, size = 0.006, filter = "linear",
		textures = {"skyshow_star_white.png", "skyshow_star_blue.png", "skyshow_star_amber.png", "skyshow_star_faint.png"},
	},
	{
		visual = "stars", depth = 302, blending = "additive", count = 110, seed = 8, filter = "linear",
		textures = {"skyshow_sparkle.png"}, color = "#d8e8ff",
		size = {by = "age", period = 5, blend = "smooth", stops = {[0] = 0.04, [2.5] = 0.052}},
	},
	{
		visual = "mesh", depth = 304, mesh = "skyshow_ship.glb", textures = {hull, hull, flame},
		animation = {min_frame = 0, max_frame = 24, speed = 2},
		angle = vector.dir_to_rotation(vector.new(0.5, 0.6, 1)), size = 0.7, mesh_rotation = vector.new(-0.15, 2.2, -0.7),
	},
	-- The same model, far off, crossing the sky on an orbit.
	{
		visual = "mesh", depth = 303, mesh = "skyshow_ship.glb", textures = {hull, hull, flame},
		animation = {min_frame = 0, max_frame = 24, speed = 3},
		angle = vector.dir_to_rotation(vector.new(0, 0.25, 1)), size = 0.14, mesh_rotation = vector.new(0, math.pi / 2, 0),
		orbit_axis = vector.new(0, -1, 0), orbit_clock = "real", orbital_period = 1 / 240,
	},
	{visual = "gradient", depth = 305, textures = {"skyshow_haze.png"}, color = "#241c4c"},
	{visual = "flat", depth = 306, blending = "additive", color = "#000000", light = "#483858"},
}
