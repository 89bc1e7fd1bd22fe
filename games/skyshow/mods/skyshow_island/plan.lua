-- Everything that stands on the terrain, as a list of nodes. A later entry replaces an earlier one.

---@class skyshow.Plan
---@field nodes {x: integer, y: integer, z: integer, name: string, param2: integer}[]
local plan = {nodes = {}}

---@param name string "air", or one of this mod's nodes without the prefix.
---@param param2? integer
function plan.put(name, x, y, z, param2)
	plan.nodes[#plan.nodes + 1] = {x = x, y = y, z = z, name = name, param2 = param2 or 0}
end

---@param origin {x: integer, y: integer, z: integer}
---@return function put Like plan.put, relative to the origin.
---@return function fill Takes a name, the lowest and the highest corner of a box, and a param2.
function plan.at(origin)
	local function put(name, x, y, z, param2) plan.put(name, origin.x + x, origin.y + y, origin.z + z, param2) end
	local function fill(name, x1, y1, z1, x2, y2, z2, param2)
		for x = x1, x2 do
			for y = y1, y2 do
				for z = z1, z2 do put(name, x, y, z, param2) end
			end
		end
	end
	return put, fill
end

-- The param2 of a flowing liquid is its level, 7 beside a source and one less for each step away, or else this.
plan.FALLING = 15

return plan
