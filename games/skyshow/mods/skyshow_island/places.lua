-- Where /visit goes. Players arrive at the first. This file is plain data, so that tests can read it too.

---@class skyshow.Place
---@field name string
---@field description string
---@field pos {x: number, y: number, z: number} Of the feet, on solid ground.
---@field yaw number Degrees: 0 looks north, along +Z, and 90 west.
---@field pitch number Degrees above the horizon.

---@return skyshow.Place
local function place(name, x, y, z, yaw, pitch, description)
	return {name = name, pos = {x = x, y = y, z = z}, yaw = yaw, pitch = pitch, description = description}
end

return {
	place("spawn", 0, 19.5, 0, 0, 10, "The meadow above the bay"),
	place("lake", -5, 12.5, 22, 75, 5, "The lake and its waterfall"),
	place("beach", 1, 9.5, 36, -38, 12, "The sand and the jetty"),
	place("tower", 30, 26.5, 45, 100, -4, "The top of the lookout"),
	place("gallery", 30, 17.5, -14, 180, -14, "Liquids, glass and light, all in one view"),
	place("tank", 35, 14.5, -18, 190, 6, "A sealed tank of water, and lava behind glass"),
	place("pool", 30, 14.5, -18, 180, -32, "Slabs, stairs, a trapdoor and a fence in water"),
	place("alcove", 23, 14.5, -21, 170, -3, "A glowing block under a roof, and stained glass"),
	place("grove", -8, 16.5, -16, 80, -12, "A night walk with a torch, among fireflies"),
}
