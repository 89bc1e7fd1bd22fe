-- Trees, grass and flowers.
local terrain, plan = ...

local SPAWN = {x = 0, z = 0}
local FLOWERS = {"poppy", "daisy", "cornflower"}

-- Placed one by one, to frame the view from the spawn: x, z, leaves, height of the trunk.
local SPECIMENS = {
	{-16, 11, "blossom", 4}, {24, 19, "leaves", 5}, {-21, 39, "blossom", 4}, {20, 33, "blossom", 3},
	{-33, 33, "needles", 9}, {-34, 19, "needles", 8}, {-52, 104, "needles", 7}, {-60, 106, "needles", 8},
	{-38, 112, "leaves", 4}, {46, 112, "needles", 7}, {52, 113, "leaves", 3},
}

---A rough ball of leaves, flattened a little.
local function crown(leaves, x, y, z, radius)
	local reach = math.ceil(radius)
	for dx = -reach, reach do
		for dy = -1, reach do
			for dz = -reach, reach do
				local ragged = radius - 0.7 * terrain.random(x + dx, z + dz, y + dy)
				if dx * dx + 1.7 * dy * dy + dz * dz < ragged * ragged then plan.put(leaves, x + dx, y + dy, z + dz) end
			end
		end
	end
end

---Tiers of needles that narrow towards the tip.
local function cone(x, base, z, height)
	for y = 3, height + 2 do
		local radius = (height + 2 - y) * 0.3 + ((height - y) % 2 == 0 and 0.6 or -0.3)
		for dx = -3, 3 do
			for dz = -3, 3 do
				if dx * dx + dz * dz <= radius * radius then plan.put("needles", x + dx, base + y, z + dz) end
			end
		end
	end
end

local function tree(x, z, leaves, height)
	local base = terrain.height(x, z)
	if leaves == "needles" then cone(x, base, z, height) else crown(leaves, x, base + height + 1, z, 2.2 + height / 3) end
	for y = 1, height do plan.put("trunk", x, base + y, z) end
end

---@return boolean
local function is_near(site, x, z, reach)
	return math.abs(x - site.x) <= reach and math.abs(z - site.z) <= reach
end

---@return boolean
local function may_grow_tree(x, z)
	local in_view = z > -8 and math.abs(x) < 12 + z * 0.9
	return not in_view and not is_near(terrain.GALLERY, x, z, 16) and not is_near(terrain.LAKE, x, z, 24)
		and select(2, terrain.column(x, z)) == "grass"
end

---@return string? name
local function undergrowth(x, z)
	local height, top = terrain.column(x, z)
	if top ~= "grass" or is_near(terrain.GALLERY, x, z, 12) or is_near(SPAWN, x, z, 1) then return nil end
	local chance = terrain.random(x, z, 4)
	if height == terrain.LAKE.level + 1 and is_near(terrain.LAKE, x, z, 10) and chance < 0.15 then return "reeds" end
	if z > 3 and is_near(SPAWN, x, z, 9) and chance < 0.45 then
		return FLOWERS[1 + math.floor(#FLOWERS * terrain.random(x, z, 7))]
	end
	if chance < 0.75 * terrain.noise(x, z, 5, 5) - 0.3 then
		return FLOWERS[1 + math.floor(#FLOWERS * terrain.noise(x, z, 4, 6))]
	end
	return chance > 0.8 and "tuft" or nil
end

for x = -64, 64 do
	for z = -64, 64 do
		local plant = undergrowth(x, z)
		if plant then plan.put(plant, x, terrain.height(x, z) + 1, z) end
	end
end

-- At most one tree in each cell of a grid, so that they don't crowd.
for cell_x = -64, 64, 8 do
	for cell_z = -64, 64, 8 do
		local function roll(sides, salt) return math.floor(sides * terrain.random(cell_x, cell_z, salt)) end
		local x, z = cell_x + roll(5, 1), cell_z + roll(5, 2)
		if may_grow_tree(x, z) and roll(4, 3) > 0 then
			if terrain.height(x, z) > 17 then
				tree(x, z, "needles", 7 + roll(4, 4))
			else
				tree(x, z, roll(4, 5) == 0 and "blossom" or "leaves", 3 + roll(3, 4))
			end
		end
	end
end

for _, specimen in ipairs(SPECIMENS) do tree(unpack(specimen)) end
