-- Keeps track of the place being checked in a spec, so that errors and warnings can name it.

---@class sky_layers.Checker
---@field private warn fun(message: string)
---@field private path (string|number)[]
---@field private length integer
---@field curve_depth integer Curves around the place being checked.
---@field stop_count integer Stops seen so far.
local Checker = {}
Checker.__index = Checker

---@param warn fun(message: string)
---@return sky_layers.Checker
function Checker.new(warn)
	return setmetatable({warn = warn, path = {}, length = 0, curve_depth = 0, stop_count = 0}, Checker)
end

---@param value any
---@return string
local function describe(value)
	if type(value) == "string" then
		return '"' .. value:sub(1, 40):gsub("%c", "?") .. (#value > 40 and '..."' or '"')
	end
	local printable = value == nil or type(value) == "number" or type(value) == "boolean"
	return printable and tostring(value) or "a " .. type(value)
end

---The edit distance between two words.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
	local row = {}
	for j = 0, #b do row[j] = j end
	for i = 1, #a do
		local diagonal = row[0]
		row[0] = i
		for j = 1, #b do
			local substitution = diagonal + (a:byte(i) == b:byte(j) and 0 or 1)
			diagonal, row[j] = row[j], math.min(substitution, row[j] + 1, row[j - 1] + 1)
		end
	end
	return row[#b]
end

---@param word string
---@param known table<string, any>
---@return string
local function nearest(word, known)
	local best, best_distance = "", math.huge
	for name in pairs(known) do
		local d = distance(word:sub(1, 40), name)
		if d < best_distance or (d == best_distance and name < best) then best, best_distance = name, d end
	end
	return best
end

---@return string
function Checker:place()
	local place = "spec"
	for i = 1, self.length do
		local key = self.path[i]
		place = place .. (type(key) == "number" and "[" .. key .. "]" or "." .. key)
	end
	return place
end

---@param problem string
function Checker:fail(problem)
	error(self:place() .. ": " .. problem, 0)
end

---@param what string
---@param value any
function Checker:expected(what, value)
	self:fail("expected " .. what .. ", got " .. describe(value))
end

---Checks `value`, which was found under `key` in the current place.
---@param key string|number
---@param kind sky_layers.Type
---@param value any
---@return any normalised
function Checker:check(key, kind, value)
	local length = self.length
	self.length, self.path[length + 1] = length + 1, key
	value = kind.check(value, self)
	self.length = length
	return value
end

---@param value table
---@param known table<string, any>
function Checker:warn_of_unknown_keys(value, known)
	for key in pairs(value) do
		if not known[key] then
			local hint = type(key) == "string" and '; the nearest known one is "' .. nearest(key, known) .. '"' or ""
			self.warn(self:place() .. ": unknown key " .. describe(key) .. hint)
		end
	end
end

return Checker
