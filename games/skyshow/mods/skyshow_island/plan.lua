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

---A fall as the engine would settle it, so that it stays the same when liquids update. A flowing node's param2 is its
---level, which is 7 beside a source and drops by one with each step, plus 8 if it runs downwards.
---@param put function From plan.at.
---@param name string A flowing liquid.
---@param level integer At the top.
function plan.fall(put, name, x, bottom, top, z, level)
	put(name, x, top, z, level + 8)
	for y = bottom + 1, top - 1 do put(name, x, y, z, 7 + 8) end
	put(name, x, bottom, z, 7) -- Onto a source, it would spread over the surface.
end

return plan
