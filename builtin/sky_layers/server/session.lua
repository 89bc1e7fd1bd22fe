-- One connected player: their layers, and the route by which those reach their client.
local import = ...
local Fallback = import("fallback/fallback")
local LegacyState = import("fallback/legacy_state")
local Stack = import("stack")
local carrier = import("server/carrier")
local clock = import("server/clock")
local legacy = import("legacy")
local packet = import("packet")
local warn_once = import("server/warn_once")

---@class sky_layers.Session
---@field stack sky_layers.Stack
---@field legacy_state sky_layers.LegacyState
---@field support? sky_layers.Support Set once the client has said hello.
---@field fallback? sky_layers.Fallback Until then.
---@field lights? sky_layers.LightAudience Set if the client draws dynamic lights.
---@field private player ObjectRef
---@field private host sky_layers.StackHost
---@field private records string[]
---@field private queued_bytes integer
local Session = {}
Session.__index = Session

-- A snapshot or a layer on top of this much still fits in a packet.
local most_queued_bytes = 15 * 2 ^ 20

---@param player ObjectRef
---@return sky_layers.Session
function Session.new(player)
	local self = setmetatable({player = player, records = {}, queued_bytes = 0}, Session)
	self.legacy_state = LegacyState.new(player)
	local function default_layers() return legacy.layers(self.legacy_state:get()) end
	self.host = {now = core.get_server_uptime, warn = warn_once, default_layers = default_layers}
	self.stack = Stack.new(self.host)

	if core.settings:get_bool("sky_layers.fallback", true) then
		local fallback = Fallback.new(player, self.legacy_state, default_layers)
		self.fallback = fallback
		self.host.on_change = function(handle, entry, fade) fallback:change(handle, entry, fade) end
		self.host.on_reset = function() fallback:reset() end
	end
	return self
end

---@param record string
function Session:queue(record)
	if self.queued_bytes > most_queued_bytes then self:flush() end
	self.records[#self.records + 1] = record
	self.queued_bytes = self.queued_bytes + #record
end

function Session:flush()
	if self.queued_bytes == 0 then return end
	carrier.send(self.player, packet.join(self.records))
	self.records, self.queued_bytes = {}, 0
end

---Switches from the fallback to layer packets, for good.
---@param support sky_layers.Support
function Session:greet(support)
	self.support, self.fallback = support, nil
	self.legacy_state:release()
	self.host.on_change, self.host.on_reset = nil, nil
	self.host.send = function(record) self:queue(record) end
	self:queue(packet.clock(clock.read()))
	self:queue(self.stack:snapshot())
end

return Session
