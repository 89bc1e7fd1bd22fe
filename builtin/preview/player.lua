-- The preview's one player: the object that a sky file makes its calls on, and the packets that result.
local import = ...
local Stack = import("stack")
local add_methods = import("methods")
local carrier = import("carrier")
local engine = import("engine")
local fields = import("fields")
local legacy = import("legacy")
local legacy_packets = import("legacy_packets")
local merge = import("legacy_merge")
local packet = import("packet")

---All that has changed since the last one.
---@class preview.Report
---@field hud_names string[] The pieces of a layer packet.
---@field legacy table<string, string> Packet bodies, by part.
---@field warnings string[]
---@field day_night_ratio? number
---@field busy boolean A fade or a timer is still running.

---@class preview.Player
---@field object ObjectRef
---@field stack sky_layers.Stack
---@field private records string[]
---@field private legacy sky_layers.Legacy
---@field private legacy_bodies table<string, string> Not yet reported.
---@field private day_night_ratio? number
---@field private fades_end number
local Player = {}
Player.__index = Player

local function ignore() end

---@return sky_layers.Legacy
local function default_legacy()
	local state = legacy.default_state()
	state.sky.fog = {fog_distance = -1, fog_start = -1, fog_color = {r = 0, g = 0, b = 0, a = 0}}
	state.sky.body_orbit_tilt = 0
	return state
end

---Every part, since the positional set_sky also shows or hides the others.
---@private
function Player:encode_legacy()
	self.legacy_bodies = {}
	for part, encode in pairs(legacy_packets) do self.legacy_bodies[part] = encode(self.legacy[part]) end
end

---@private
---@param object table
function Player:add_legacy_methods(object)
	local defaults = default_legacy()
	for part in pairs(defaults) do
		object["set_" .. part] = function(caller, ...)
			if caller ~= object then error(("set_%s: call it with a colon, as player:set_%s(...)"):format(part, part), 2) end
			merge[part](self.legacy, defaults[part], ...)
			self:encode_legacy()
		end
		object["get_" .. part] = function() return table.copy(self.legacy[part]) end
	end
	function object.get_day_night_ratio() return self.day_night_ratio end
	function object.override_day_night_ratio(_, ratio)
		if ratio ~= nil and not (type(ratio) == "number" and ratio >= 0 and ratio <= 1) then
			error("override_day_night_ratio: expected nil or a number in 0..1", 2)
		end
		self.day_night_ratio = ratio
	end
end

---@return table
local function new_object()
	local object = {}
	function object.is_player() return true end
	function object.is_valid() return true end
	function object.get_player_name() return "author" end
	function object.get_pos() return vector.new(0, engine.moment.height, 0) end
	function object.get_look_horizontal() return engine.moment.yaw end
	function object.get_look_vertical() return engine.moment.pitch end
	function object.get_sky_support()
		local visuals = {}
		for name in pairs(fields.visuals) do visuals[name] = true end
		return {layers = true, dynamic_lights = false, visuals = visuals}
	end
	-- Calls that change anything but the sky are let pass. A misspelt sky call is not.
	return setmetatable(object, {__index = function(_, name)
		name = tostring(name)
		return (name:find("^set_") or name:find("^hud_")) and not name:find("sky") and ignore or nil
	end})
end

---@return preview.Player
function Player.new()
	local self = setmetatable({object = new_object(), legacy = default_legacy(), fades_end = 0}, Player)
	self.stack = Stack.new({
		now = function() return engine.uptime end,
		warn = engine.warn,
		default_layers = function() return legacy.layers(self.legacy) end,
		send = function(record) table.insert(self.records, record) end,
		on_change = function(_, _, fade) self.fades_end = math.max(self.fades_end, engine.uptime + fade) end,
	})
	add_methods(self.object, function(object) return object == self.object and self.stack or nil end)
	self:add_legacy_methods(self.object)
	-- The first report undoes whatever an earlier run left.
	self.records = {self.stack:snapshot()}
	self:encode_legacy()
	return self
end

---@return preview.Report
function Player:report()
	local report = {
		hud_names = {}, legacy = self.legacy_bodies, warnings = engine.warnings, day_night_ratio = self.day_night_ratio,
		busy = engine.has_timers() or engine.uptime < self.fades_end,
	}
	if #self.records > 0 then
		local hud = {hud_add = function(_, element) table.insert(report.hud_names, element.name) end}
		carrier.send(hud, packet.join(self.records))
	end
	self.records, self.legacy_bodies, engine.warnings = {}, {}, {}
	return report
end

return Player
