-- Stand-ins for the helpers in Luanti's Lua environment.
local helpers = {table = setmetatable({}, {__index = table}), vector = {}}
local tables, vectors = helpers.table, helpers.vector

function tables.copy(original)
	local copy = {}
	for key, value in pairs(original) do copy[key] = type(value) == "table" and tables.copy(value) or value end
	return copy
end

function tables.indexof(list, wanted)
	for i, value in ipairs(list) do
		if value == wanted then return i end
	end
	return -1
end

function tables.insert_all(list, more)
	for _, value in ipairs(more) do list[#list + 1] = value end
end

local function new(x, y, z) return {x = x or 0, y = y or 0, z = z or 0} end
vectors.new = new

function vectors.dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end

function vectors.to_string(v) return v.x .. " " .. v.y .. " " .. v.z end

function vectors.normalize(v)
	local length = math.sqrt(vectors.dot(v, v))
	return new(v.x / length, v.y / length, v.z / length)
end

-- A positive quarter turn about +Y takes +Z to -X.
function vectors.rotate_around_axis(v, axis, angle)
	axis = vectors.normalize(axis)
	local cos, sin = math.cos(angle), math.sin(angle)
	local along = vectors.dot(axis, v) * (1 - cos)
	local function component(a, b, c) return v[a] * cos + (v[b] * axis[c] - v[c] * axis[b]) * sin + axis[a] * along end
	return new(component("x", "y", "z"), component("y", "z", "x"), component("z", "x", "y"))
end

function vectors.rotate(v, rotation)
	v = vectors.rotate_around_axis(v, new(0, 0, 1), rotation.z)
	v = vectors.rotate_around_axis(v, new(1, 0, 0), rotation.x)
	return vectors.rotate_around_axis(v, new(0, 1, 0), rotation.y)
end

function vectors.dir_to_rotation(forward, up)
	forward = vectors.normalize(forward)
	local rotation = new(math.asin(forward.y), -math.atan2(forward.x, forward.z), 0)
	if up then
		local level_up, left = vectors.rotate(new(0, 1, 0), rotation), vectors.rotate(new(1, 0, 0), rotation)
		rotation.z = math.atan2(vectors.dot(up, left), vectors.dot(up, level_up))
	end
	return rotation
end

return helpers
