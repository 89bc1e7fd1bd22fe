-- As much of a Luanti server as the mod needs. Each one has its own globals and its own copy of the mod.
local fake_object = require("fake_object")
local helpers = require("helpers")

local Server = {}
Server.__index = Server

Server.hello = "1 visuals=flat,box,sprite,stars,gradient,mesh,mesh_center features=layers"

local mod_folder = "builtin/sky_layers"

local function new_core(server)
	local core = {settings = {}, object_refs = {}, registered_items = {}, registered_aliases = {}}
	local lists = {
		globalstep = "globalsteps", on_newplayer = "on_newplayers", on_joinplayer = "on_joinplayers",
		on_leaveplayer = "on_leaveplayers", on_player_receive_fields = "on_player_receive_fields",
		on_mods_loaded = "on_mods_loaded",
	}
	for event, name in pairs(lists) do
		local list = {}
		core["registered_" .. name] = list
		core["register_" .. event] = function(callback)
			table.insert(list, event == "on_player_receive_fields" and 1 or #list + 1, callback)
		end
	end
	function core.settings.get(_, name) return server.settings[name] end
	function core.settings.get_bool(_, name, default)
		if server.settings[name] == nil then return default end
		return server.settings[name]
	end
	function core.global_exists(name) return server.env[name] ~= nil end
	function core.log(_, message) table.insert(server.log, message) end
	function core.get_last_run_mod() return "test" end
	function core.get_modnames() return {"sky_layers"} end
	function core.get_modpath() return mod_folder end
	function core.get_dir_list(_, folders)
		local names = {}
		for name in pairs(folders and {} or server.files) do names[#names + 1] = name end
		return names
	end
	function core.get_server_uptime() return server.uptime end
	function core.get_us_time() return server.us_time() end
	function core.get_timeofday() return server.time_of_day end
	function core.get_day_count() return server.day end
	function core.colorspec_to_bytes(spec)
		local color = fake_object.color(spec)
		return string.char(color.r, color.g, color.b, color.a)
	end
	-- Nothing is compressed or encoded, so that tests can make and read pixels directly.
	function core.decompress(data) return data end
	function core.encode_base64(data) return data end
	function core.encode_png(_, _, pixels) return pixels end
	return core
end

-- `earlier_mod(core)` runs before the mod is loaded.
function Server.new(earlier_mod)
	local self = setmetatable({
		uptime = 100, day = 3, time_of_day = 0.5, settings = {time_speed = "0"}, files = {}, log = {}, clients = {},
		us_time = function() return 0 end,
	}, Server)
	self.core = new_core(self)
	self.methods = fake_object.methods(self.clients)

	local env = setmetatable({core = self.core, table = helpers.table, vector = helpers.vector, io = {}}, {__index = _G})
	self.env = env
	function env.getmetatable(object) return self.clients[object] and self.methods or getmetatable(object) end
	function env.io.open(path)
		return {read = function() return self.files[path:match("[^/]*$")] end, close = function() end}
	end
	function env.loadfile(path)
		local chunk = setfenv(assert(loadfile(path)), env)
		return function(import)
			self.import = import or self.import
			return chunk(import)
		end
	end

	if earlier_mod then earlier_mod(self.core) end
	env.loadfile(mod_folder .. "/init.lua")()
	self:run(self.core.registered_on_mods_loaded)
	return self
end

function Server.run(_, callbacks, ...)
	for i = 1, #callbacks do callbacks[i](...) end
end

function Server:new_object(name)
	local object = newproxy(true)
	getmetatable(object).__index = self.methods
	self.clients[object] = fake_object.new_client(name or "")
	self.core.object_refs[#self.core.object_refs + 1] = object
	return object, self.clients[object]
end

-- Returns the player, and what their client has received.
function Server:join(name)
	local player, client = self:new_object(name or "alice")
	self:run(self.core.registered_on_newplayers, player)
	self:run(self.core.registered_on_joinplayers, player)
	return player, client
end

function Server:join_with_hello(name)
	local player, client = self:join(name)
	self:submit(player, "", {sky_layers_hello = Server.hello})
	return player, client
end

function Server:leave(player)
	self:run(self.core.registered_on_leaveplayers, player)
end

function Server:submit(player, form_name, fields)
	for _, callback in ipairs(self.core.registered_on_player_receive_fields) do
		if callback(player, form_name, fields) then return end
	end
end

-- Runs one step of 1/8 s, or as many as fill `seconds`.
function Server:step(seconds)
	for _ = 1, (seconds or 0.125) * 8 do
		self.uptime = self.uptime + 0.125
		local time = self.time_of_day + 0.125 * self.settings.time_speed / 86400
		self.day, self.time_of_day = self.day + math.floor(time), time % 1
		self:run(self.core.registered_globalsteps, 0.125)
	end
end

return Server
