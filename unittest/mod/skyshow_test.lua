-- The demo game's skies and its /sky command, on top of the real sky_layers mod.
local Server = require("fake_server")
local expect = require("expect")

local folder = "games/skyshow/mods/skyshow"
local catalog = dofile(folder .. "/catalog.lua")
local tests = {}

local function new_vector(x, y, z) return {x = x, y = y, z = z} end
local function normalize(v)
	local length = math.sqrt(v.x ^ 2 + v.y ^ 2 + v.z ^ 2)
	return new_vector(v.x / length, v.y / length, v.z / length)
end
local function dir_to_rotation(v) return new_vector(math.asin(normalize(v).y), -math.atan2(v.x, v.z), 0) end

-- A sky file gets no engine API but `vector`.
local function run_data_file(path)
	local env = {math = math, vector = {new = new_vector, normalize = normalize, dir_to_rotation = dir_to_rotation}}
	return setfenv(assert(loadfile(path)), env)()
end

-- Returns the server, a player who has joined, and that player's /sky.
local function start(features)
	local server, command, player = Server.new(), nil, nil
	local core = setmetatable({
		features = features or {},
		get_modpath = function() return folder end,
		register_chatcommand = function(_, definition) command = definition end,
		colorize = function(_, text) return text end,
		get_player_by_name = function() return player end,
		get_connected_players = function() return {player} end,
		set_timeofday = function(time) server.time_of_day = time end,
		chat_send_player = function() end,
	}, {__index = server.core})
	setfenv(assert(loadfile(folder .. "/init.lua")), setmetatable({core = core, dofile = run_data_file}, {__index = _G}))()
	player = server:join_with_hello("alice")
	return server, player, function(text) return command.func("alice", text) end
end

local function added_layers(player)
	local layers = {}
	for handle, layer in pairs(player:get_sky_layers()) do
		if handle > 0 then layers[#layers + 1] = layer end
	end
	return layers
end

function tests.the_catalog_lists_every_sky_file()
	local files, listed = {}, {}
	for name in assert(io.popen("ls " .. folder .. "/skies")):lines() do files[name] = true end
	for _, sky in ipairs(catalog) do listed[sky.name .. ".lua"] = true end
	expect.equal(files, listed)
end

function tests.each_sky_replaces_the_last_and_has_its_media()
	for ship_format, features in pairs({b3d = {}, glb = {bulk_lbms = true}}) do
		local server, player, choose = start(features)
		local meshes = {}
		for _, sky in ipairs(catalog) do
			expect.equal(choose(sky.name), true)
			server:step(3)
			expect.equal(server.time_of_day, sky.time)
			expect.equal(#added_layers(player), #run_data_file(("%s/skies/%s.lua"):format(folder, sky.name)))
			for _, layer in ipairs(added_layers(player)) do
				for _, texture in ipairs(layer.textures or {}) do
					assert(io.open(folder .. "/textures/" .. texture:match("^[^^]*"))):close()
				end
				if layer.mesh then meshes[layer.mesh] = assert(io.open(folder .. "/models/" .. layer.mesh)):close() end
			end
		end
		expect.equal(meshes["skyshow_ship." .. ship_format], true)
		expect.equal(server.log, {})
	end
end

function tests.an_unknown_name_lists_the_skies_and_changes_nothing()
	local _, player, choose = start()
	local before = player:get_sky_layers()
	local ok, answer = choose("plaid")
	expect.equal(ok, false)
	expect.contains(answer, '"plaid"')
	expect.contains(answer, select(2, choose("")))
	expect.equal(player:get_sky_layers(), before)
end

function tests.other_mods_layers_stay()
	local _, player, choose = start()
	local tint = player:add_sky_layer({visual = "flat", blending = "multiply"})
	choose("default")
	expect.equal(added_layers(player), {player:get_sky_layer(tint)})
end

return tests
