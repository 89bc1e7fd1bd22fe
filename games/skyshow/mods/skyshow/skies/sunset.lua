-- Golden hour. Two boxes of cloud turn at different speeds, and the parallax gives them depth.

---A box that drifts once round the sky in so many seconds, even while the time of day stands still.
---@return sky_layers.Spec
local function deck(name, depth, seconds, color)
	local faces = {}
	for face = 1, 6 do faces[face] = ("skyshow_%s_%d.png"):format(name, face) end
	return {
		visual = "box", depth = depth, textures = faces, color = color,
		orbit_axis = vector.new(0, 1, 0), orbit_clock = "real", orbital_period = 1 / seconds,
	}
end

local sun = vector.dir_to_rotation(vector.new(-0.12, 0.11, 1))

return {
	{visual = "gradient", depth = 300, blending = "opaque", textures = {"skyshow_sunset.png"}},
	deck("cirrus", 301, 2400, "#ffe0c8"),
	deck("cumulus", 302, 900, "#ffffff"),
	-- `screen` brightens the clouds near the sun without washing them out.
	{
		visual = "sprite", depth = 303, blending = "screen", textures = {"skyshow_glow.png"}, filter = "linear",
		angle = sun, size = {x = 1.9, y = 1.2}, color = "#ffa040",
	},
	-- The haze and the fog share a colour, so that the sea has no edge.
	{visual = "gradient", depth = 304, textures = {"skyshow_haze.png"}, color = "#ffc48c", fog = true},
	{
		visual = "sprite", depth = 305, blending = "screen", textures = {"skyshow_sun.png"}, filter = "linear",
		angle = sun, size = 0.26, color = "#fff8dc", horizon_clip = true, light = "#a06028", light_shadow = true,
	},
}
