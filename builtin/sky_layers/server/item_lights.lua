-- The light that each item gives, as mods have registered it or by its `light_source`.
local import = ...
local light = import("light")
local packet = import("packet")
local warn_once = import("server/warn_once")

local item_lights = {}

---@type table<string, sky_layers.ItemLight>
local registered = {}
---Made when first needed, since an item may be defined after its light.
---@type {by_name: table<string, string>, records: string}?
local encoded

local function encode_all()
	local specs, by_name, records = {}, {}, {}
	for name, spec in pairs(registered) do specs[core.registered_aliases[name] or name] = spec end
	for name, item in pairs(core.registered_items) do
		local spec = specs[name]
		local default_level = math.max(math.min(tonumber(item.light_source) or 0, 14), 0)
		if spec or default_level > 0 then
			local light_bytes = light.encode(spec or {}, default_level)
			if (spec and spec.level or default_level) > 0 then by_name[name] = light_bytes end
			-- Clients know the `light_source` of nodes, but not of other items.
			if spec or item.type ~= "node" then records[#records + 1] = packet.item_light(name, light_bytes) end
		end
	end
	encoded = {by_name = by_name, records = table.concat(records)}
	return encoded
end

---@param name string
---@param spec sky_layers.ItemLight
function item_lights.register(name, spec)
	if type(name) ~= "string" then error("register_item_light: expected an item's name, got " .. type(name), 2) end
	local ok, result = pcall(light.check_for_item, spec, warn_once)
	if not ok then error("register_item_light: " .. tostring(result), 2) end
	registered[name], encoded = result, nil
end

---@param name string
---@return string? light_bytes Nil if it gives none.
function item_lights.of(name)
	return (encoded or encode_all()).by_name[name]
end

---@return string records All that a client needs to be told.
function item_lights.records()
	return (encoded or encode_all()).records
end

return item_lights
