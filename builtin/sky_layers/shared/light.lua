-- Checks the spec of a dynamic light, and writes it as doc/sky-packets.md says.
local import = ...
local Checker = import("checker")
local color = import("color")
local f32 = import("bytes").f32
local types = import("types")

local light = {}

local longest_beam = 64
local level = types.range(0, 14, "a number in 0..14")
local radius = types.range(1, 16, "a number in 1..16")
local white, no_beam = {r = 1, g = 1, b = 1}, {x = 0, y = 0, z = 0}

local beam = {
	check = function(value, checker)
		local to = types.vector.check(value, checker)
		local length = math.sqrt(to.x * to.x + to.y * to.y + to.z * to.z)
		if length > longest_beam then checker:expected("an offset of at most " .. longest_beam .. " nodes", length) end
		return to
	end,
}

---@param spec any
---@param kinds table<string, sky_layers.Type>
---@param warn fun(message: string)
---@param required? string
---@return sky_layers.Light
local function check(spec, kinds, warn, required)
	local checker, checked = Checker.new(warn), {}
	if type(spec) ~= "table" then checker:expected("a table", spec) end
	checker:warn_of_unknown_keys(spec, kinds)
	for key, kind in pairs(kinds) do
		if spec[key] ~= nil or key == required then checked[key] = checker:check(key, kind, spec[key]) end
	end
	return checked
end

local item_kinds = {level = level, color = color, radius = radius, water_sensitive = types.boolean}
local object_kinds = {level = level, color = color, radius = radius, water_sensitive = types.boolean, to = beam}

---@param spec any
---@param warn fun(message: string)
---@return sky_layers.Light
function light.check_for_object(spec, warn) return check(spec, object_kinds, warn, "level") end

---@param spec any
---@param warn fun(message: string)
---@return sky_layers.ItemLight
function light.check_for_item(spec, warn) return check(spec, item_kinds, warn) end

---@param checked sky_layers.Light|sky_layers.ItemLight
---@param default_level? number
---@return string
function light.encode(checked, default_level)
	local rgb = checked.color or white
	return f32(checked.level or default_level) .. f32(rgb.r) .. f32(rgb.g) .. f32(rgb.b) .. f32(checked.radius or 7.75)
		.. types.boolean.encode(checked.water_sensitive) .. types.vector.encode(checked.to or no_beam)
end

return light
