-- Dynamic lights on objects: the method that sets them, and keeping each client up to date with those it may see.
local import = ...
local item_lights = import("server/item_lights")
local light = import("light")
local packet = import("packet")
local sight = import("server/sight")
local warn_once = import("server/warn_once")

local lights = {}

---@class sky_layers.LightAudience
---@field player ObjectRef
---@field item_records string What it was last told of items.
---@field told table<integer, string> The lights that it knows, by object id x 2 + kind.

local own, held = 0, 1
local enabled = core.settings:get_bool("sky_layers.dynamic_lights", true)

---@type table<ObjectRef, integer>
local ids = setmetatable({}, {__mode = "k"})
---By ObjectRef, which unlike an id is never reused.
---@type table<ObjectRef, string>
local glowing = setmetatable({}, {__mode = "k"})

---@param object ObjectRef
---@param spec? sky_layers.Light
local function set_dynamic_light(object, spec)
	if type(object) ~= "userdata" then
		error("set_dynamic_light: expected an object; call it with a colon, as object:set_dynamic_light(...)", 2)
	end
	if spec == nil then
		glowing[object] = nil
		return
	end
	local ok, result = pcall(light.check_for_object, spec, warn_once)
	if not ok then error("set_dynamic_light: " .. tostring(result), 2) end
	glowing[object] = enabled and ids[object] and light.encode(result) or nil
end

---@alias sky_layers.Shining {key: integer, bytes: string, seen: sky_layers.Whereabouts, holder: ObjectRef?}

---@param sessions table<ObjectRef, sky_layers.Session>
---@return sky_layers.Shining[]
local function all_shining(sessions)
	local shining = {}
	for object, light_bytes in pairs(glowing) do
		local seen = sight.whereabouts(object)
		if seen then
			shining[#shining + 1] = {key = ids[object] * 2 + own, bytes = light_bytes, seen = seen}
		else
			glowing[object] = nil
		end
	end
	for player in pairs(sessions) do
		local seen = sight.whereabouts(player)
		local light_bytes = seen and item_lights.of(player:get_wielded_item():get_name())
		if light_bytes and not sight.is_hidden(player) then
			shining[#shining + 1] = {key = ids[player] * 2 + held, bytes = light_bytes, seen = seen, holder = player}
		end
	end
	return shining
end

---@param session sky_layers.Session
---@param shining sky_layers.Shining[]
local function tell(session, shining)
	local audience = session.lights
	local item_records = item_lights.records()
	if audience.item_records ~= item_records then session:queue(item_records) end

	local player, before, now = audience.player, audience.told, {}
	local name, from = player:get_player_name(), player:get_pos()
	for _, entry in ipairs(from and shining or {}) do
		-- A client knows sooner than we do what its own player holds.
		if entry.holder ~= player and sight.shows(entry.seen, name, from) then now[entry.key] = entry.bytes end
	end
	for key in pairs(before) do
		if not now[key] then session:queue(packet.object_light(math.floor(key / 2), key % 2, "")) end
	end
	for key, light_bytes in pairs(now) do
		if before[key] ~= light_bytes then session:queue(packet.object_light(math.floor(key / 2), key % 2, light_bytes)) end
	end
	audience.item_records, audience.told = item_records, now
end

---Call when a client has said hello, before mods hear of it.
---@param player ObjectRef
---@param session sky_layers.Session
function lights.greet(player, session)
	if not session.support.dynamic_lights then return end
	if enabled then
		session.lights = {player = player, item_records = "", told = {}}
		tell(session, {})
	else
		session.support.dynamic_lights = false
		session:queue(packet.lights_off)
	end
end

---@param sessions table<ObjectRef, sky_layers.Session>
function lights.step(sessions)
	local shining
	for _, session in pairs(sessions) do
		if session.lights then
			shining = shining or all_shining(sessions)
			tell(session, shining)
		end
	end
end

function lights.start()
	-- The engine stores each new object here before any mod sees it. Nothing else tells an object's id, or gives the
	-- method table in time for an entity's on_activate on a server with no players.
	setmetatable(core.object_refs, {
		__newindex = function(object_refs, id, object)
			rawset(object_refs, id, object)
			if not object then return end
			ids[object] = id
			getmetatable(object).set_dynamic_light = set_dynamic_light
		end,
	})
end

return lights
