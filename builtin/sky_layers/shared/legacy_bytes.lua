-- The client's way to its default layers, which takes them through the same checks and bytes as a mod's.
local import = ...
local legacy = import("legacy")
local packet = import("packet")
local spec = import("spec")

---@param state sky_layers.LegacySettings
---@return table<integer, string> by_handle
return function(state)
	local encoded = {}
	for handle, given in pairs(legacy.layers(state)) do
		encoded[handle] = packet.encode_layer(spec.check(given))
	end
	return encoded
end
