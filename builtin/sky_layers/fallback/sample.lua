-- Samples curves as doc/sky-packets.md says, but with no smoothing, step or texture. This is the twin of the client's
-- evaluator; unittest/sky/curve_vectors.lua holds both to the same values.

---@param a any A number, a pair or a colour.
---@param b any
---@param weight number
---@return any
local function mix(a, b, weight)
	if type(a) == "number" and type(b) == "number" then return a + (b - a) * weight end
	local mixed = {}
	-- One size may be a number, and the other a pair.
	for key in pairs(type(a) == "table" and a or b) do
		mixed[key] = mix(type(a) == "table" and a[key] or a, type(b) == "table" and b[key] or b, weight)
	end
	return mixed
end

---@param value any A checked value or curve.
---@param inputs table<string, number>
---@return any constant Don't change it.
local function sample(value, inputs)
	if type(value) ~= "table" or not value.stops then return value end
	local positions, stops, period = value.positions, value.stops, value.period
	local x = type(value.by) == "string" and inputs[value.by] or sample(value.by, inputs)
	local first = positions[1]
	x = period and first + (x - first) % period or math.max(x, first)

	local i = 1
	while positions[i + 1] and positions[i + 1] <= x do i = i + 1 end
	local from, to = positions[i], positions[i + 1]
	local here = sample(stops[from], inputs)
	if x == from or value.blend == "constant" or not (to or period) then return here end

	local span = (to or first + period) - from
	local k = span > 0 and (x - from) / span or 0
	if value.blend == "smooth" then k = k * k * k * (k * (k * 6 - 15) + 10) end
	return mix(here, sample(stops[to or first], inputs), k)
end

return sample
