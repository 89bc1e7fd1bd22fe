-- Times the mod's own work, on the tests' fake server. From the project's root:
--   luajit bench/mod/sky_layers.lua [PLAYERS [LAYERS]]
package.path = "unittest/mod/support/?.lua;" .. package.path
local Server = require("fake_server")

local player_count, layer_count = tonumber(arg[1]) or 100, tonumber(arg[2]) or 64

---@param i integer
---@param shade number
---@return sky_layers.Spec
local function spec(i, shade)
	local color = {r = shade, g = 0.5, b = i / layer_count, a = 0.1}
	if i % 4 == 0 then return {visual = "flat", blending = "multiply", color = color, fog = true} end
	return {
		visual = i % 4 == 1 and "stars" or "sprite", textures = {"body_" .. i .. ".png"}, color = color,
		angle = {x = 0.1 * i, y = 1, z = 0}, orbit_axis = {x = 0, y = 0, z = 1}, orbital_period = 1 / i,
		opacity = {by = "sun_time", stops = {[0.2] = 1, [0.25] = 0.2, [0.75] = 0.2, [0.8] = 1}},
	}
end

---@param name string
---@param count integer
---@param work fun()
local function measure(name, count, work)
	collectgarbage()
	local start = os.clock()
	work()
	print(("%-58s %10.1f us"):format(name, (os.clock() - start) / count * 1e6))
end

---@param join "join"|"join_with_hello"
---@return table server
---@return ObjectRef[] players
local function crowd(join)
	local server, players = Server.new(), {}
	for i = 1, player_count do players[i] = server[join](server, "player" .. i) end
	server:step(1)
	return server, players
end

---@param players ObjectRef[]
---@param call fun(player: ObjectRef, i: integer)
---@return fun()
local function for_every_layer(players, call)
	return function()
		for _, player in ipairs(players) do
			for i = 1, layer_count do call(player, i) end
		end
	end
end

local function add(player, i) player:add_sky_layer(spec(i, 0)) end
local function replace(player, i) player:replace_sky_layer(i, spec(i, 1)) end
local calls = player_count * layer_count

local server, players = crowd("join_with_hello")
measure("add_sky_layer", calls, for_every_layer(players, add))
measure("the step that sends them all", 1, function() server:step() end)
measure("replace_sky_layer", calls, for_every_layer(players, replace))
measure("replace_sky_layer, unchanged", calls, for_every_layer(players, replace))
measure("get_sky_layer", calls, for_every_layer(players, function(player, i) player:get_sky_layer(i) end))
measure("get_sky_layers", player_count, function()
	for _, player in ipairs(players) do player:get_sky_layers() end
end)
server:step()
measure("a step with no changes", 800, function() server:step(100) end)
measure("remove_sky_layer", calls, for_every_layer(players, function(player, i) player:remove_sky_layer(i) end))

server, players = crowd("join")
measure("stock clients: a step with no layers", 800, function() server:step(100) end)
for_every_layer(players, add)()
measure("stock clients: updating one player, with no time budget", player_count * 20, function() server:step(10) end)
measure("stock clients: set_sky under the fallback", calls, for_every_layer(players, function(player, i)
	player:set_sky({fog = {fog_start = i / 100}})
end))
function server.us_time() return os.clock() * 1e6 end
measure("stock clients: a step", 80, function() server:step(10) end)

server, players = crowd("join")
for _, player in ipairs(players) do
	server:submit(player, "", {sky_layers_hello = Server.hello .. ",dynamic_lights"})
end
for i = 1, 10 * player_count do
	local lamp, state = server:new_object()
	state.height = i % 200
	lamp:set_dynamic_light({level = 10})
end
server:step()
measure("a step with ten dynamic lights for each player", 80, function() server:step(10) end)

server, players = crowd("join")
local u32 = server.import("bytes").u32
local function chunk(name, data) return u32(#data) .. name .. data .. "crc." end
server.files["ramp.png"] = "\137PNG\r\n\26\n" .. chunk("IHDR", u32(1) .. u32(2) .. "\8\6\0\0\0")
	.. chunk("IDAT", "\0\0\200\0\255\0\90\0\0\0") .. chunk("IEND", "")
players[1]:add_sky_layer({visual = "flat", color = "#300000"})
for i = 2, layer_count do
	players[1]:add_sky_layer({
		visual = "gradient", textures = {"ramp.png"}, blending = ({"additive", "screen", "alpha_blend"})[i % 3 + 1],
		gradient_vector = {x = i, y = 9, z = 0}, opacity = 0.2,
	})
end
measure("stock clients: baking one skybox from all gradients", 1, function() server:step() end)
