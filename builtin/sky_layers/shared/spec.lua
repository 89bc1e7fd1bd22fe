-- Turns the spec that a mod wrote into a layer: checked, normalised, and with every default filled in.
local import = ...
local Checker = import("checker")
local fields = import("fields")

---A spec whose colours are tables, and whose curves are `sky_layers.CheckedCurve`s. It has only the fields that its
---visual uses. Layers share their defaults, so never change one below its top level.
---@class sky_layers.Layer: sky_layers.Spec

local spec = {}

---@param layer sky_layers.Layer
---@param checker sky_layers.Checker
local function check_media(layer, checker)
	local visual = layer.visual
	if visual == "box" and #layer.textures ~= 6 then
		error("spec.textures: expected 6 textures for a box, got " .. #layer.textures, 0)
	elseif (visual == "sprite" or visual == "gradient") and #layer.textures == 0 then
		error("spec.textures: expected at least one texture for a " .. visual, 0)
	elseif visual == "mesh" or visual == "mesh_center" then
		checker:check("mesh", fields.by_name.mesh.type, layer.mesh)
	end
end

---Raises an error that names the field, if the spec is bad. A missing `depth` stays nil: it depends on other layers.
---@param given sky_layers.Spec
---@param warn? fun(message: string)
---@return sky_layers.Layer
function spec.check(given, warn)
	warn = warn or function() end
	local checker = Checker.new(warn)
	if type(given) ~= "table" then checker:expected("a table", given) end
	local visual = checker:check("visual", fields.by_name.visual.type, given.visual)
	checker:warn_of_unknown_keys(given, fields.by_name)

	local layer = {}
	for _, field in ipairs(fields.list) do
		local name = field.name
		local value = given[name]
		if value ~= nil then value = checker:check(name, field.type, value) end
		if not field.visuals or field.visuals[visual] then
			if value == nil then value = field.default end
			if type(value) == "function" then value = value(layer) end
			layer[name] = value
		end
	end

	check_media(layer, checker)
	if layer.orbital_period ~= 0 and not given.orbit_axis and checker.stop_count == 0 then
		warn("spec.orbital_period: has no effect without an orbit_axis or a curve")
	end
	return layer
end

---A copy that a mod may keep, change and pass back as a spec.
---@param layer sky_layers.Layer
---@return sky_layers.Spec
function spec.copy(layer)
	local copy = {}
	for key, value in pairs(layer) do
		if type(value) ~= "table" then
			copy[key] = value
		elseif key ~= "positions" then
			copy[key] = spec.copy(value)
		end
	end
	return copy
end

return spec
