-- Writes the terrain and the plan into the map, as the engine generates empty chunks.
local terrain, plan = ...

local BOTTOM, TOP = -32, 47 -- Nothing is built outside these heights.
local OPEN_SEA_TOP = 15
local LAMP_REACH = 70 -- From the origin.

core.set_mapgen_setting("mg_name", "singlenode", true)

---Content IDs by short name.
---@type table<string, integer>
local ids = setmetatable({air = core.CONTENT_AIR}, {__index = function(known, name)
	known[name] = core.get_content_id("skyshow_island:" .. name)
	return known[name]
end})

local SUBSOIL = {grass = "dirt", path = "dirt", sand = "sand", seabed = "stone", stone = "stone"}

---@param data integer[]
---@param area VoxelArea
local function fill_column(data, area, x, z)
	local height, top, water = terrain.column(x, z)
	local stone, soil, liquid, air = ids.stone, ids[SUBSOIL[top]], ids.water, ids.air
	local index = area:index(x, area.MinEdge.y, z)
	for y = area.MinEdge.y, area.MaxEdge.y do
		if y > height then
			data[index] = y <= water and liquid or air
		else
			data[index] = y == height and ids[top] or y >= height - 2 and soil or stone
		end
		index = index + area.ystride
	end
end

---Whether a chunk comes within `reach` of the origin, seen from above.
---@return boolean
local function overlaps(minp, maxp, reach)
	return math.max(minp.x, minp.z) <= reach and math.min(maxp.x, maxp.z) >= -reach
end

local data, param2 = {}, {}

-- The mapgen's own VoxelManip has a wide margin, and is several times the size of what we write.
core.register_on_generated(function(minp, maxp)
	local has_land = overlaps(minp, maxp, terrain.REACH)
	local low = vector.new(minp.x, math.max(minp.y, BOTTOM), minp.z)
	local high = vector.new(maxp.x, math.min(maxp.y, has_land and TOP or OPEN_SEA_TOP), maxp.z)
	if low.y > high.y then return end

	local manip = core.get_voxel_manip(low, high)
	local area = VoxelArea:new({MinEdge = low, MaxEdge = high})
	for z = low.z, high.z do
		for x = low.x, high.x do fill_column(data, area, x, z) end
	end
	if has_land then
		manip:get_param2_data(param2)
		for _, node in ipairs(plan.nodes) do
			if area:contains(node.x, node.y, node.z) then
				local index = area:index(node.x, node.y, node.z)
				data[index], param2[index] = ids[node.name], node.param2
			end
		end
		manip:set_param2_data(param2)
	end
	manip:set_data(data)
	manip:write_to_map(true)
	-- That lit the chunk, but didn't let in the light of lamps in the chunks that were there before it.
	if overlaps(minp, maxp, LAMP_REACH) then core.fix_light(low:offset(-1, -low.y, -1), high:offset(1, 0, 1)) end
end)
