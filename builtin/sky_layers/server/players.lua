-- Ties sessions to the engine: joining and leaving, the methods on ObjectRefs, the hello and the server step.
local import = ...
local Fallback = import("fallback/fallback")
local LegacyState = import("fallback/legacy_state")
local Session = import("server/session")
local add_methods = import("methods")
local callbacks = import("server/callbacks")
local carrier = import("server/carrier")
local clock = import("server/clock")
local hello = import("server/hello")
local lights = import("server/lights")
local packet = import("packet")

local players = {}

---By ObjectRef rather than by name, so that a quick rejoin never meets the old connection's layers.
---@type table<ObjectRef, sky_layers.Session>
local sessions = {}
local support_callbacks = {}
local installed = false

---@param object ObjectRef
---@return sky_layers.Support?
local function get_sky_support(object)
	local session = sessions[object]
	return session and table.copy(session.support or {layers = false, dynamic_lights = false, visuals = {}})
end

---The method table can only be reached through an object, so this waits for the first player.
---@param player ObjectRef
local function install(player)
	local methods = getmetatable(player)
	add_methods(methods, function(object) return sessions[object] and sessions[object].stack end)
	methods.get_sky_support = get_sky_support
	LegacyState.install(methods, player, function(object) return sessions[object] and sessions[object].legacy_state end)
	-- Once more, for callbacks that were registered after ours were put in place.
	callbacks.reorder()
	installed = true
end

---@param player ObjectRef
local function arrive(player)
	if not installed then install(player) end
	sessions[player] = sessions[player] or Session.new(player)
end

---@param player ObjectRef
---@param form_name string
---@param fields table<string, string>
---@return true? handled
local function receive_fields(player, form_name, fields)
	local text = carrier.hello_in(form_name, fields)
	if not text then return nil end
	local session = sessions[player]
	local support = session and not session.support and hello.parse(text)
	if support then
		session:greet(support)
		lights.greet(player, session)
		for _, callback in ipairs(support_callbacks) do callback(player, get_sky_support(player)) end
		-- At once, since the client holds its first frame for this.
		session:flush()
	end
	return true
end

local function step()
	lights.step(sessions)
	if not next(sessions) then return end
	local now = clock.read()
	local clock_record = clock.is_due(now) and packet.clock(now)
	local fallbacks = {}
	for _, session in pairs(sessions) do
		session.stack:expire()
		if session.support then
			if clock_record then session:queue(clock_record) end
			session:flush()
		else
			fallbacks[#fallbacks + 1] = session.fallback
		end
	end
	Fallback.step(fallbacks, now)
end

---@param callback fun(player: ObjectRef, support: sky_layers.Support)
function players.register_on_support(callback)
	if type(callback) ~= "function" then error("register_on_support: expected a function, got " .. type(callback), 2) end
	support_callbacks[#support_callbacks + 1] = callback
end

function players.start()
	callbacks.first("on_newplayer", core.registered_on_newplayers, arrive)
	callbacks.first("on_joinplayer", core.registered_on_joinplayers, arrive)
	callbacks.first("on_player_receive_fields", core.registered_on_player_receive_fields, receive_fields)
	callbacks.last("globalstep", core.registered_globalsteps, step)
	callbacks.last("on_leaveplayer", core.registered_on_leaveplayers, function(player) sessions[player] = nil end)
	core.register_on_mods_loaded(callbacks.reorder)
end

return players
