-- The client's way to its default layers, which takes them through the same checks and bytes as a mod's.
local import = ...
local legacy = import("legacy")
local packet = import("packet")
local spec = import("spec")

---@param specs table<integer, sky_layers.Spec>
---@return table<integer, string> by_handle
local function encode(specs)
	local encoded = {}
	for handle, given in pairs(specs) do
		encoded[handle] = packet.encode_layer(spec.check(given))
	end
	return encoded
end

---@param state sky_layers.LegacySettings
---@return table<"layers"|"cloud_light", table<integer, string>>
return function(state)
	return {layers = encode(legacy.layers(state)), cloud_light = encode({[0] = legacy.cloud_light(state)})}
end
