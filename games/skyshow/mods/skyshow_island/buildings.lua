-- The lookout tower, the jetty, the lamp posts and the lake's waterfall.
local terrain, plan = ...

local function tower()
	local put, fill = plan.at(terrain.TOWER)
	fill("air", -3, 1, -3, 3, 1, 3)
	fill("bricks", -2, 0, -2, 2, 10, 2)
	fill("roof", -2, 5, -2, 2, 5, 2)
	fill("air", -1, 1, -1, 1, 10, 1)
	fill("air", 0, 1, -2, 0, 2, -2)
	for _, y in ipairs({3, 7}) do
		fill("glass_amber", -2, y + 1, 0, 2, y + 1, 0)
		fill("glass_amber", 0, y + 1, -2, 0, y + 1, 2)
		put("lamp", 0, y + 1, 0)
	end

	-- A railed deck round a glazed lantern.
	fill("planks", -3, 11, -3, 3, 11, 3)
	fill("fence", -3, 12, -3, 3, 12, 3)
	fill("air", -2, 12, -2, 2, 12, 2)
	fill("glass", -1, 12, -1, 1, 14, 1)
	fill("lamp", 0, 12, 0, 0, 14, 0)
	for x = -3, 3, 6 do
		for z = -3, 3, 6 do
			fill("fence", x, 13, z, x, 14, z)
			put("lamp", x, 10, z)
		end
	end
	for step = 0, 3 do fill("roof", step - 3, 15 + step, step - 3, 3 - step, 15 + step, 3 - step) end
	put("fence", 0, 19, 0)
end

local function lamp_post(x, y, z)
	plan.put("fence", x, y + 1, z)
	plan.put("fence", x, y + 2, z)
	plan.put("lamp", x, y + 3, z)
	plan.put("slab", x, y + 4, z)
end

local function jetty()
	local _, fill = plan.at({x = 4, y = terrain.SEA_LEVEL + 1, z = 42})
	fill("top_slab", -1, 0, 0, 1, 0, 12)
	for x = -2, 2, 4 do
		for z = 4, 12, 4 do fill("trunk", x, -7, z, x, 0, z) end
	end
	lamp_post(2, terrain.SEA_LEVEL + 1, 54)
end

---A spring on the crag runs along a channel and drops into the lake.
local function waterfall()
	local put, fill = plan.at({x = -24, y = terrain.LAKE.level, z = 26})
	fill("stone", -4, -2, -2, 0, 8, 2)
	fill("air", -3, 9, -1, 1, 11, 1)
	fill("water", -3, 8, -1, -2, 8, 1)
	for x = -1, 0 do fill("water_flowing", x, 8, -1, x, 8, 1, 6 - x) end
	fill("water", 2, 0, -1, 3, 0, 1)
	for z = -1, 1 do plan.fall(put, "water_flowing", 1, 0, 8, z, 5) end
end

tower()
jetty()
waterfall()
for _, spot in ipairs({{-3, 27}, {9, 35}, {-13, 35}, {24, 40}}) do
	lamp_post(spot[1], terrain.height(spot[1], spot[2]), spot[2])
end
