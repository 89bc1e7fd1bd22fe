-- Reads the hello in which a client says what it can draw.
local import = ...
local fields = import("fields")
local packet = import("packet")

local hello = {}

---@param text string Untrusted.
---@return sky_layers.Support? support Nothing for a malformed hello, or one from a client that we can't serve.
function hello.parse(text)
	if #text > 1024 then return nil end
	local format, rest = text:match("^(%d+)(.*)$")
	local lists = {visuals = {}, features = {}}
	local unread = rest and rest:gsub(" ([a-z0-9_]+)=([a-z0-9_,]*)", function(key, names)
		for name in names:gmatch("[^,]+") do
			if lists[key] then lists[key][name] = true end
		end
		return ""
	end)
	if format ~= tostring(packet.format) or unread ~= "" or not lists.features.layers then return nil end

	local visuals = {}
	for name in pairs(fields.visuals) do visuals[name] = lists.visuals[name] end
	return {layers = true, dynamic_lights = lists.features.dynamic_lights == true, visuals = visuals}
end

return hello
