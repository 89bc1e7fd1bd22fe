-- The gallery: a terrace with the cases that are hard to draw, side by side. It is seen from the north, looking south.
local terrain, plan = ...
local put, fill = plan.at(terrain.GALLERY)

local function terrace()
	fill("bricks", -11, 0, -8, 11, 0, 7)
	fill("planks", -1, 1, 9, 1, 3, 11)
	for step = 1, 3 do fill("stair", step - 5, step, 10, step - 5, step, 11, 1) end
	fill("planks", -3, 1, 10, -2, 1, 11)
	fill("planks", -2, 2, 10, -2, 2, 11)
end

local function water_tank()
	fill("glass", 6, 1, -5, 10, 5, -1)
	fill("water", 7, 1, -4, 9, 4, -2)
	fill("sand", 7, 0, -4, 9, 0, -2)
	put("glowstone", 8, 0, -3)
end

---A source on top keeps a fall going beneath it, so both of lava's textures show.
local function lava_column()
	fill("glass", 2, 1, -7, 4, 6, -5)
	fill("lava", 3, 5, -6, 3, 6, -6)
	plan.fall(put, "lava_flowing", 3, 1, 4, -6, 7)
	fill("bricks", 2, 7, -7, 4, 7, -5)
end

---Partial nodes that stand in source water, each clear of the others.
local function pool()
	fill("sand", -4, -1, -2, 4, -1, 3)
	fill("water", -4, 0, -2, 4, 0, 3)
	put("slab", 3, 0, 2)
	put("top_slab", 1, 0, 2)
	put("stair", -1, 0, 2, 2)
	put("open_trapdoor", -3, 0, 2)
	put("stair", 3, 0, 0, 1)
	fill("fence", -3, 0, 0, -2, 0, 0)
	put("fence", -3, 1, 0)
end

local function waterfall()
	fill("stone", -2, 1, -7, 0, 4, -3)
	put("water", -1, 4, -6)
	for z = -5, -3 do put("water_flowing", -1, 4, z, 2 - z) end
	plan.fall(put, "water_flowing", -1, 0, 4, -2, 4)
	fill("leaves", -2, 5, -7, 0, 5, -7)
	put("leaves", -2, 5, -6)
end

local function alcove()
	fill("bricks", -10, 1, -8, -5, 4, -3)
	fill("air", -9, 1, -7, -6, 3, -3)
	fill("roof", -11, 5, -8, -4, 5, -2)
	fill("roof", -10, 6, -7, -5, 6, -3)
	put("glowstone", -9, 1, -7)
	fill("stone", -7, 1, -6, -7, 2, -6)
end

---Translucent, cutout, opaque and emissive nodes, one behind another.
local function stained_glass()
	fill("glass_rose", -10, 1, 0, -10, 2, 0)
	fill("glass_amber", -9, 1, -1, -9, 2, -1)
	put("glass_teal", -9, 1, 1)
	put("blossom", -10, 1, -2)
	put("lamp", -11, 1, -1)
	put("grass", -6, 0, -1)
	put("poppy", -6, 1, -1)
end

terrace()
water_tank()
lava_column()
pool()
waterfall()
alcove()
stained_glass()
