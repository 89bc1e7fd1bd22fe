-- A whirlpool in the sky: one spiral funnel, drawn twice and spun about its own axis.

local eye = vector.normalize(vector.new(0, 0.45, 1))
local aim = vector.dir_to_rotation(eye)

---The model surrounds the camera and opens along +Z. `angle` aims it, and then the orbit spins it.
---@return sky_layers.Spec
local function funnel(seconds, color, offset)
	return {
		visual = "mesh_center", depth = 302, blending = "additive", filter = "linear",
		mesh = "skyshow_funnel.obj", textures = {"skyshow_whirl.png"}, angle = aim, color = color,
		orbit_axis = eye, orbit_clock = "real", orbital_period = 1 / seconds, orbital_offset = offset,
	}
end

return {
	{visual = "flat", depth = 300, blending = "opaque", color = "#08041c", light = "#402c68"},
	{
		visual = "stars", depth = 301, blending = "additive", count = 3000, seed = 21, size = 0.0065, filter = "linear",
		textures = {"skyshow_star_white.png", "skyshow_star_blue.png", "skyshow_star_faint.png"},
		orbit_axis = eye, orbit_clock = "real", orbital_period = 1 / 300,
	},
	funnel(90, "#ffffff", 0),
	-- The short form of a curve follows the layer's orbit: this one changes colour once in each turn.
	funnel(40, {[0] = "#3080a0", [0.5] = "#904880"}, 0.4),
	{
		visual = "sprite", depth = 303, textures = {"skyshow_eclipse.png"}, filter = "linear",
		angle = aim, size = 0.46, color = "#ffe8ff",
	},
	{visual = "gradient", depth = 304, textures = {"skyshow_haze.png"}, color = "#2c2468", fog = true},
}
