-- Luanti's `vector`, as its Lua API describes it.
local vector = {}

local axes = {"x", "y", "z"}
local metatable = {__index = function(v, key) return axes[key] and rawget(v, axes[key]) or vector[key] end}

local function make(x, y, z) return setmetatable({x = x, y = y, z = z}, metatable) end

function vector.new(x, y, z)
	if type(x) == "table" then return vector.copy(x) end
	if x == nil and y == nil and z == nil then return vector.zero() end
	if not (x and y and z) then error("vector.new: expected three numbers", 2) end
	return make(x, y, z)
end

function vector.zero() return make(0, 0, 0) end
function vector.copy(v) return make(v.x, v.y, v.z) end
function vector.check(v) return getmetatable(v) == metatable end
function vector.equals(a, b) return a.x == b.x and a.y == b.y and a.z == b.z end
function vector.to_string(v) return ("(%g, %g, %g)"):format(v.x, v.y, v.z) end
function vector.apply(v, f, ...) return make(f(v.x, ...), f(v.y, ...), f(v.z, ...)) end
function vector.combine(a, b, f) return make(f(a.x, b.x), f(a.y, b.y), f(a.z, b.z)) end
function vector.offset(v, x, y, z) return make(v.x + x, v.y + y, v.z + z) end

for _, name in ipairs({"abs", "ceil", "floor", "round", "sign"}) do
	vector[name] = function(v, ...) return vector.apply(v, math[name], ...) end
end

for name, operation in pairs({
	add = function(a, b) return a + b end,
	subtract = function(a, b) return a - b end,
	multiply = function(a, b) return a * b end,
	divide = function(a, b) return a / b end,
}) do
	vector[name] = function(v, other)
		if type(other) == "table" then return vector.combine(v, other, operation) end
		return vector.apply(v, operation, other)
	end
end

metatable.__add, metatable.__sub, metatable.__div = vector.add, vector.subtract, vector.divide
metatable.__eq, metatable.__tostring = vector.equals, vector.to_string
function metatable.__unm(v) return vector.multiply(v, -1) end
function metatable.__mul(a, b) return type(a) == "table" and vector.multiply(a, b) or vector.multiply(b, a) end

function vector.dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end
function vector.cross(a, b) return make(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x) end
function vector.length(v) return math.sqrt(vector.dot(v, v)) end
function vector.distance(a, b) return vector.length(vector.subtract(a, b)) end
function vector.direction(from, to) return vector.normalize(vector.subtract(to, from)) end
function vector.angle(a, b) return math.atan2(vector.length(vector.cross(a, b)), vector.dot(a, b)) end

function vector.normalize(v)
	local length = vector.length(v)
	return length == 0 and vector.zero() or vector.divide(v, length)
end

function vector.random_direction()
	local y, turn = math.random() * 2 - 1, math.random() * 2 * math.pi
	local radius = math.sqrt(1 - y * y)
	return make(radius * math.cos(turn), y, radius * math.sin(turn))
end

---A positive quarter turn about +Y takes +Z to -X.
function vector.rotate_around_axis(v, axis, angle)
	axis = vector.normalize(axis)
	local along = axis * vector.dot(axis, v)
	return along + vector.subtract(v, along) * math.cos(angle) + vector.cross(v, axis) * math.sin(angle)
end

function vector.rotate(v, rotation)
	return vector.rotate_around_axis(v, make(0, 0, 1), rotation.z)
		:rotate_around_axis(make(1, 0, 0), rotation.x)
		:rotate_around_axis(make(0, 1, 0), rotation.y)
end

function vector.dir_to_rotation(forward, up)
	forward = vector.normalize(forward)
	local rotation = make(math.asin(forward.y), -math.atan2(forward.x, forward.z), 0)
	if up then
		rotation.z = math.atan2(make(1, 0, 0):rotate(rotation):dot(up), make(0, 1, 0):rotate(rotation):dot(up))
	end
	return rotation
end

return vector
