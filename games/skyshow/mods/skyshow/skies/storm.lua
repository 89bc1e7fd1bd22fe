-- A thunderstorm. The lightning needs no timer: it is a curve that repeats, and the client plays it.

---@return string[]
local function faces(name)
	local textures = {}
	for face = 1, 6 do textures[face] = ("skyshow_%s_%d.png"):format(name, face) end
	return textures
end

local up = vector.new(0, 1, 0)

local layers = {
	{
		visual = "box", depth = 300, blending = "opaque", textures = faces("overcast"), color = "#8496b4",
		orbit_axis = up, orbit_clock = "real", orbital_period = 1 / 700,
	},
	-- Low, dark scud that outruns the clouds above.
	{
		visual = "box", depth = 303, textures = faces("cumulus"), color = "#2c3c58", opacity = 0.6,
		orbit_axis = up, orbit_clock = "real", orbital_period = 1 / 170,
	},
	{visual = "gradient", depth = 304, textures = {"skyshow_haze.png"}, color = "#525d70", fog = true},
}

---Adds a bolt that strikes every `period` seconds, and the glow in the clouds above it, which lights the ground.
---@param x number How far east of north it is.
---@param first number The second of its first strike.
local function strike(x, height, period, first)
	local flash = {by = "age", period = period, stops = {
		[first] = 0, [first + 0.04] = 1, [first + 0.3] = 0.55, [first + 0.4] = 1, [first + 0.9] = 0.7, [first + 1.7] = 0,
	}}
	layers[#layers + 1] = {
		visual = "sprite", depth = 301, blending = "screen", textures = {"skyshow_glow.png"}, filter = "linear",
		angle = vector.dir_to_rotation(vector.new(x, height, 1)), size = {x = 1.5, y = 0.9},
		color = "#b0b4ff", opacity = flash, light = "#484c70",
	}
	layers[#layers + 1] = {
		visual = "sprite", depth = 302, blending = "additive", textures = {"skyshow_lightning.png"}, filter = "linear",
		angle = vector.dir_to_rotation(vector.new(x, 0, 1)), size = {x = height * 0.67, y = height}, offset_y = height / 2,
		color = "#e8e4ff", opacity = flash,
	}
end

-- Periods with no common rhythm.
strike(-0.15, 0.62, 5.3, 2.6)
strike(0.3, 0.4, 7.1, 3.9)
strike(-0.75, 0.48, 11.9, 5.6)

return layers
