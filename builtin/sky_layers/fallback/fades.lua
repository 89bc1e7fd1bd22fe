-- What is on screen under each handle: one layer, or several with weights while they fade into each other.

---@class sky_layers.Share
---@field entry? sky_layers.Entry None for a default layer as the legacy calls make it.
---@field weight number

---@class sky_layers.Fade
---@field from sky_layers.Share[]
---@field to? sky_layers.Share
---@field start number
---@field duration number

---@class sky_layers.Fades
---@field by_handle table<integer, sky_layers.Fade> No entry for a default layer that mods have left alone.
local Fades = {}
Fades.__index = Fades

-- Dropping what can't be seen keeps the list short when fades are interrupted again and again.
local least_weight, most_shares = 1 / 255, 8

---@return sky_layers.Fades
function Fades.new()
	return setmetatable({by_handle = {}}, Fades)
end

---@param handle integer
---@param now number
---@return sky_layers.Share[] shares The newest comes last.
---@return boolean running
function Fades:shares(handle, now)
	local fade = self.by_handle[handle]
	if not fade then return {handle < 0 and {weight = 1} or nil}, false end
	if now >= fade.start + fade.duration then
		if fade.from[1] then fade.from = {} end
		if not fade.to and handle > 0 then self.by_handle[handle] = nil end
		return {fade.to}, false
	end
	local progress, shares = (now - fade.start) / fade.duration, {}
	for _, share in ipairs(fade.from) do
		local weight = share.weight * (1 - progress)
		if weight >= least_weight then shares[#shares + 1] = {entry = share.entry, weight = weight} end
	end
	if fade.to then shares[#shares + 1] = {entry = fade.to.entry, weight = progress} end
	return shares, true
end

---@param handle integer
---@param to? sky_layers.Share With a weight of 1.
---@param duration number
---@param now number
function Fades:start(handle, to, duration, now)
	local from = duration > 0 and self:shares(handle, now) or {}
	if #from > most_shares then
		local oldest = table.remove(from, 1)
		from[1] = {entry = from[1].entry, weight = from[1].weight + oldest.weight}
	end
	local gone = handle > 0 and not to and #from == 0
	self.by_handle[handle] = not gone and {from = from, to = to, start = now, duration = duration} or nil
end

return Fades
