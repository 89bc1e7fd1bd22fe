-- As much of `core` as a sky needs: callbacks, timers, the time and chat commands, for a world with one player.
local import = ...
local color = import("color")
local default_handles = import("default_handles")
import("helpers")

---@class preview.Moment
---@field day integer
---@field time_of_day number
---@field height number
---@field yaw number
---@field pitch number

local engine = {
	uptime = 0,
	moment = nil, ---@type preview.Moment
	warnings = {}, ---@type string[]
}

local player, joined
local callbacks = {on_mods_loaded = {}, on_newplayer = {}, on_joinplayer = {}, on_support = {}, globalstep = {}}
local commands = {}
---@type {due: number, run: function?}[]
local timers = {}

local function ignore() end

local core = setmetatable({features = {bulk_lbms = true}, settings = {get = ignore}}, {
	-- Nodes, items and the like have no bearing on the sky.
	__index = function(_, name) return tostring(name):find("^register_") and ignore or nil end,
})

for event, list in pairs(callbacks) do
	core["register_" .. event] = function(callback)
		if type(callback) ~= "function" then error("register_" .. event .. ": expected a function", 2) end
		list[#list + 1] = callback
	end
end

function core.register_chatcommand(name, definition) commands[name] = definition end
function core.settings.get_bool(_, _, default) return default end
function core.global_exists(name) return rawget(_G, name) ~= nil end
function core.get_timeofday() return engine.moment.time_of_day end
function core.get_day_count() return engine.moment.day end
function core.get_server_uptime() return engine.uptime end
function core.get_gametime() return math.floor(engine.uptime) end
function core.get_us_time() return math.floor(engine.uptime * 1e6) end
function core.get_connected_players() return {joined and player or nil} end
function core.get_player_by_name(name) return joined and name == player:get_player_name() and player or nil end
function core.is_player(object) return object == player end
function core.check_player_privs() return true end
function core.colorize(_, text) return text end
function core.get_translator() return function(text) return text end end
core.set_timeofday, core.chat_send_player, core.chat_send_all = ignore, ignore, ignore

function core.log(level, message)
	if message and (level == "warning" or level == "error") then engine.warn(tostring(message)) end
end

function core.rgba(r, g, b, a)
	return ("#%02X%02X%02X"):format(r, g, b) .. (a and ("%02X"):format(a) or "")
end

---@param spec string|integer|table With components in 0..255.
---@return string? rgba
function core.colorspec_to_bytes(spec)
	if type(spec) == "number" then return import("bytes").u32(bit.rol(spec, 8)) end
	local parsed = type(spec) == "string" and color.parse(spec)
	if not parsed and type(spec) ~= "table" then return nil end
	local function byte(key, default)
		return math.max(0, math.min(255, parsed and math.round(parsed[key] * 255) or tonumber(spec[key]) or default))
	end
	return string.char(byte("r", 0), byte("g", 0), byte("b", 0), byte("a", 255))
end

function core.after(seconds, callback, ...)
	if not tonumber(seconds) or type(callback) ~= "function" then error("after: expected seconds and a function", 2) end
	local count, arguments = select("#", ...), {...}
	local timer = {due = engine.uptime + seconds, run = function() callback(unpack(arguments, 1, count)) end}
	timers[#timers + 1] = timer
	return {cancel = function() timer.due, timer.run = 0, ignore end}
end

local warned, warning_count, most_warnings = {}, 0, 100

---@param message string
function engine.warn(message)
	if warned[message] or warning_count >= most_warnings then return end
	warned[message], warning_count = true, warning_count + 1
	table.insert(engine.warnings, message)
end

---Sets the globals that a mod finds.
---@param mod_name string
---@param mod_path string
---@param object ObjectRef
function engine.install(mod_name, mod_path, object)
	player = object
	function core.get_current_modname() return mod_name end
	function core.get_modpath(name) return (name == mod_name or name == "sky_layers") and mod_path or nil end
	local sky_layers = {default = table.copy(default_handles), register_on_support = core.register_on_support}
	function sky_layers.register_item_light() end
	for name, value in pairs({core = core, minetest = core, sky_layers = sky_layers, player = object}) do
		rawset(_G, name, value)
	end
end

---@param event string
local function fire(event, ...)
	for _, callback in ipairs(callbacks[event]) do callback(...) end
end

---@param support sky_layers.Support
function engine.join(support)
	fire("on_mods_loaded")
	joined = true
	fire("on_newplayer", player)
	fire("on_joinplayer", player)
	fire("on_support", player, support)
end

---@param line string
function engine.say(line)
	local name, parameter = line:match("^/?(%S*)%s*(.*)$")
	if not commands[name] then error("--say: the file registers no chat command /" .. name, 0) end
	local ok, reply = commands[name].func(player:get_player_name(), parameter)
	if ok == false then error(("--say: /%s failed: %s"):format(name, reply or "it gave no reason"), 0) end
end

---@param seconds number
function engine.step(seconds)
	engine.uptime = engine.uptime + seconds
	local due, waiting = {}, {}
	-- The margin is for steps that add up to just short of a whole number.
	for _, timer in ipairs(timers) do table.insert(timer.due <= engine.uptime + 1e-9 and due or waiting, timer) end
	timers = waiting
	for _, timer in ipairs(due) do timer.run() end
	fire("globalstep", seconds)
end

---@return boolean
function engine.has_timers()
	return #timers > 0
end

return engine
