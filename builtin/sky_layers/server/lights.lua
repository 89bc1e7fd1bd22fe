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
---@field told string[] What it knows of the light in each of `places`. Empty for nothing.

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

---@class sky_layers.Shining
---@field key integer The object's id x 2 + the light's kind.
---@field bytes? string Nil once it has gone out.
---@field seen? sky_layers.Whereabouts
---@field holder? ObjectRef

---@param sessions table<ObjectRef, sky_layers.Session>
---@return table<integer, sky_layers.Shining> by_key
local function all_shining(sessions)
	local shining = {}
	for object, light_bytes in pairs(glowing) do
		local seen = sight.whereabouts(object)
		if seen then
			local key = ids[object] * 2 + own
			shining[key] = {key = key, bytes = light_bytes, seen = seen}
		else
			glowing[object] = nil
		end
	end
	for player in pairs(sessions) do
		local seen = sight.whereabouts(player)
		local light_bytes = seen and item_lights.of(player:get_wielded_item():get_name())
		if light_bytes and not sight.is_hidden(player) then
			local key = ids[player] * 2 + held
			shining[key] = {key = key, bytes = light_bytes, seen = seen, holder = player}
		end
	end
	return shining
end

---Each light keeps its place in this list while it shines, so that what a player knows is a plain array.
---@type sky_layers.Shining[]
local places = {}

---A light that has gone out stays for one step with no bytes, so that everyone hears of it. Then its place is free.
---@param shining table<integer, sky_layers.Shining> By key. It is used up.
local function update_places(shining)
	local free = {}
	for i, before in ipairs(places) do
		local key = before.key
		if not (shining[key] or before.bytes) then free[#free + 1] = i end
		places[i], shining[key] = shining[key] or (before.bytes and {key = key}) or before, nil
	end
	for _, entry in pairs(shining) do places[table.remove(free) or #places + 1] = entry end
end

---@param session sky_layers.Session
local function tell_of_items(session)
	local item_records = item_lights.records()
	if session.lights.item_records ~= item_records then session:queue(item_records) end
	session.lights.item_records = item_records
end

---@param session sky_layers.Session
local function tell_of_objects(session)
	local player, told = session.lights.player, session.lights.told
	local name, from = player:get_player_name(), player:get_pos()
	for i = #told + 1, #places do told[i] = "" end
	for i, entry in ipairs(places) do
		-- A client knows sooner than we do what its own player holds.
		local shown = from and entry.bytes and entry.holder ~= player and sight.shows(entry.seen, name, from)
		local light_bytes = shown and entry.bytes or ""
		if told[i] ~= light_bytes then
			told[i] = light_bytes
			session:queue(packet.object_light(math.floor(entry.key / 2), entry.key % 2, light_bytes))
		end
	end
end

---Call when a client has said hello, before mods hear of it.
---@param player ObjectRef
---@param session sky_layers.Session
function lights.greet(player, session)
	if not session.support.dynamic_lights then return end
	if enabled then
		session.lights = {player = player, item_records = "", told = {}}
		tell_of_items(session)
	else
		session.support.dynamic_lights = false
		session:queue(packet.lights_off)
	end
end

---@param sessions table<ObjectRef, sky_layers.Session>
function lights.step(sessions)
	local is_updated = false
	for _, session in pairs(sessions) do
		if session.lights then
			if not is_updated then update_places(all_shining(sessions)) end
			is_updated = true
			tell_of_items(session)
			tell_of_objects(session)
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
