-- The shape of the land. It uses none of the engine's noise, so every seed and server gives the same island.
local terrain = {
	-- The open sea, floor and surface, fits in one layer of map blocks, which keeps it cheap to send and to draw.
	SEA_FLOOR = 1,
	SEA_LEVEL = 8,
	REACH = 140, -- Further from the origin than this, along either axis, is only open sea.
	LAKE = {x = -15, z = 25, radius = 9, level = 11},
	TOWER = {x = 32, y = 15, z = 45},
	GALLERY = {x = 30, y = 14, z = -23},
}

-- x, z, radius, height.
local HILLS = {
	{0, -8, 72, 13.5}, {0, -3, 24, 5}, {-26, -34, 30, 15}, {4, -48, 26, 9}, {-38, 28, 34, 12}, {-46, 52, 24, 10},
	{33, 42, 32, 12.5}, {-56, 104, 26, 16}, {-36, 113, 20, 11}, {49, 112, 22, 13}, {20, 88, 9, 9},
}

---@return number value In 0..1, and unrelated for each pair of integers.
function terrain.random(x, z, salt)
	local value = (x * 7919 + z * 104729 + salt * 1299709) % 1000003
	for _ = 1, 3 do value = (value * value + 12345) % 1000003 end
	return value / 1000003
end

---@param t number
---@return number
local function ease(t)
	t = math.min(math.max(t, 0), 1)
	return t * t * (3 - 2 * t)
end

---@return number value In 0..1, changing smoothly over `scale` nodes.
function terrain.noise(x, z, scale, salt)
	local i, j = math.floor(x / scale), math.floor(z / scale)
	local u, v = ease(x / scale - i), ease(z / scale - j)
	local function row(k) return terrain.random(i, k, salt) * (1 - u) + terrain.random(i + 1, k, salt) * u end
	return row(j) * (1 - v) + row(j + 1) * v
end

---@return number
local function distance(x, z, to_x, to_z)
	return math.sqrt((x - to_x) ^ 2 + (z - to_z) ^ 2)
end

---@return number distance From the lake's shore; negative in the lake.
local function from_lake(x, z)
	local lake = terrain.LAKE
	return distance(x, z, lake.x, lake.z) - lake.radius + 3 * (terrain.noise(x, z, 6, 3) - 0.5)
end

---@return integer
local function ground(x, z)
	local height = 0
	for _, hill in ipairs(HILLS) do
		height = height + hill[4] * ease(1 - distance(x, z, hill[1], hill[2]) / hill[3])
	end
	height = terrain.SEA_FLOOR + height + ease(height / 5) * 2.4 * (terrain.noise(x, z, 11, 1) - 0.5)

	-- Brings the land to `level`, wholly within `inner` of a spot and less so over `slope` nodes more.
	local function grade(level, away, inner, slope)
		height = height + (level - height) * ease(1 - (away - inner) / slope)
	end
	local shore, lake, tower, gallery = from_lake(x, z), terrain.LAKE, terrain.TOWER, terrain.GALLERY
	grade(9, distance(x, z, 5, 36), 4, 12)
	grade(lake.level + 0.5, shore, 2, 7)
	grade(18, distance(x * 0.6, z, 0, 2), 3, 6)
	grade(19, distance(x, z, 0, -1), 2, 3)
	grade(tower.y, distance(x, z, tower.x, tower.z), 5, 6)
	grade(gallery.y, math.max(math.abs(x - gallery.x), math.abs(z - gallery.z)), 12, 7)
	if shore < 0 then return math.floor(lake.level - 1 + math.max(shore / 2 + 0.9, -2)) end
	-- The crag that the waterfall drops from.
	if x <= -24 then grade(19 + terrain.noise(x, z, 5, 8) * 2, distance(x, z, -32, 26), 8, 4) end
	return math.floor(height + 0.5)
end

---@return integer z Of the grove's trail, which runs west from behind the spawn.
function terrain.trail(x)
	return math.floor(-13.5 + 2 * math.sin(x / 5))
end

local heights = {}

---@return integer y Of the highest solid node.
function terrain.height(x, z)
	if math.max(math.abs(x), math.abs(z)) > terrain.REACH then return terrain.SEA_FLOOR end
	local key = x * 1024 + z
	heights[key] = heights[key] or ground(x, z)
	return heights[key]
end

---@return integer height
---@return string top The node at that height.
---@return integer water The level that water fills up to.
function terrain.column(x, z)
	local height = terrain.height(x, z)
	if height <= terrain.SEA_FLOOR + 1 then return height, "seabed", terrain.SEA_LEVEL end
	local shore = from_lake(x, z)
	if shore < 0 then return height, "sand", terrain.LAKE.level end
	if height <= terrain.SEA_LEVEL + 1 then return height, "sand", terrain.SEA_LEVEL end
	local lowest = math.min(terrain.height(x - 1, z), terrain.height(x + 1, z), terrain.height(x, z - 1),
		terrain.height(x, z + 1))
	if height - lowest > 2 then return height, "stone", terrain.SEA_LEVEL end
	local on_path = z > 9 and z < 40 and math.abs(x - 1 - z / 12 - 2.5 * math.sin(z / 6)) < 1.1
		or x > -38 and x < -3 and math.abs(z - terrain.trail(x)) <= 1
	return height, on_path and "path" or "grass", terrain.SEA_LEVEL
end

return terrain
