-- Northern lights: ribbons modelled round the camera, and added to a starry night.

---One set of curtains, which swells and fades so that no two moments look alike.
---@return sky_layers.Spec
local function curtains(yaw, color, seconds, from, to)
	return {
		visual = "mesh_center", depth = 302, blending = "additive", filter = "linear",
		mesh = "skyshow_curtains.obj", textures = {"skyshow_curtain.png"}, angle = vector.new(0, yaw, 0), color = color,
		opacity = {by = "age", period = seconds, blend = "smooth", stops = {[0] = from, [seconds / 2] = to}},
	}
end

return {
	{visual = "gradient", depth = 300, blending = "opaque", textures = {"skyshow_polar_night.png"}, fog = "#1c4652"},
	-- The stars wheel about a pole, high in the north.
	{
		visual = "stars", depth = 301, blending = "additive", count = 4000, seed = 3, size = 0.0065, filter = "linear",
		textures = {"skyshow_star_white.png", "skyshow_star_blue.png", "skyshow_star_amber.png", "skyshow_star_faint.png"},
		orbit_axis = vector.new(0, 1, 0.5), orbit_clock = "real", orbital_period = 1 / 1800,
	},
	curtains(0, "#ffffff", 13, 1, 0.55),
	curtains(0.3, "#ff90ff", 8, 0.2, 0.5),
	{visual = "gradient", depth = 303, textures = {"skyshow_haze.png"}, color = "#1c4652"},
	-- A flat layer's light falls on all sides alike. Adding black draws nothing, which leaves only that.
	{
		visual = "flat", depth = 304, blending = "additive", color = "#000000",
		light = {by = "age", period = 13, blend = "smooth", stops = {[0] = "#205848", [6.5] = "#284050"}},
	},
}
