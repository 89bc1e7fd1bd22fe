local Server = require("fake_server")
local decode = require("decode")
local expect = require("expect")

local tests = {}

local function flat(changes)
	changes = changes or {}
	changes.visual = "flat"
	return changes
end

-- A server with one player, whose client has said hello and taken its snapshot.
local function connected()
	local server = Server.new()
	local player, client = server:join_with_hello()
	server:step()
	decode.packets(client)
	return server, player, client
end

local function summary(records)
	local lines = {}
	for i, record in ipairs(records) do lines[i] = ("%s %s %s"):format(record.kind, record.handle, record.fade) end
	return lines
end

function tests.calls_work_in_the_callbacks_of_an_earlier_mod()
	local handles = {}
	local function add(player) table.insert(handles, player:add_sky_layer(flat())) end
	local server = Server.new(function(core)
		core.register_on_newplayer(add)
		core.register_on_joinplayer(add)
	end)
	server.core.register_on_leaveplayer(add)
	local player = server:join()
	server:leave(player)
	expect.equal(handles, {1, 2, 3})
	expect.equal(player:add_sky_layer(flat()), nil)
end

function tests.other_objects_get_nil_and_a_dot_gets_a_hint()
	local server, player = connected()
	local entity = server:new_object()
	expect.equal({entity:add_sky_layer(flat()), entity:get_sky_layers(), entity:get_sky_support()}, {})
	expect.error("call it with a colon", player.add_sky_layer, flat())
end

function tests.changes_of_one_step_arrive_in_one_packet_for_that_player_only()
	local server, player, client = connected()
	local _, other = server:join_with_hello("bob")
	decode.packets(other)
	local handle = player:add_sky_layer(flat(), 2)
	player:replace_sky_layer(handle, flat({color = "red"}), 0.5)
	server.core.register_globalstep(function() player:remove_sky_layer(handle) end)
	server:run(server.core.registered_on_mods_loaded)
	server:step()
	local packets = decode.packets(client)
	expect.equal(#packets, 1)
	expect.equal(summary(packets[1]), {"add 1 2", "replace 1 0.5", "remove 1 0"})
	expect.equal(other.pieces, {})
end

function tests.a_running_fade_sends_nothing()
	local server, player, client = connected()
	player:add_sky_layer(flat(), 2)
	server:step()
	expect.equal(summary(decode.records(client)), {"add 1 2"})
	for _ = 1, 30 do server:step(0.1) end
	expect.equal(client.pieces, {})
end

function tests.handles_are_never_reused_and_stale_ones_give_false()
	local _, player = connected()
	local first = player:add_sky_layer(flat())
	expect.equal({player:remove_sky_layer(first), player:remove_sky_layer(first)}, {true, false})
	expect.equal({player:replace_sky_layer(first, flat()), player:get_sky_layer(first)}, {false})
	expect.equal({player:remove_sky_layer(nil), player:remove_sky_layer(-1), player:remove_sky_layer(0 / 0)},
		{false, false, false})
	player:reset_sky_layers()
	expect.equal(player:add_sky_layer(flat()), first + 1)
end

function tests.depth_goes_above_the_highest_and_survives_a_replace()
	local _, player = connected()
	local function depth_of_new(depth) return player:get_sky_layer(player:add_sky_layer(flat({depth = depth}))).depth end
	expect.equal({depth_of_new(-350), depth_of_new(), depth_of_new(7.5), depth_of_new()}, {-350, 0, 7.5, 8.5})
	player:replace_sky_layer(3, flat({color = "red"}))
	expect.equal(player:get_sky_layer(3).depth, 7.5)
end

function tests.an_unchanged_spec_sends_and_restarts_nothing()
	local server, player, client = connected()
	local handle = player:add_sky_layer(flat({color = "red", lifetime = 2}))
	server:step(1)
	expect.equal(player:replace_sky_layer(handle, flat({color = 0xff0000, lifetime = 2}), 3), true)
	expect.equal(player:replace_sky_layer(handle, player:get_sky_layer(handle)), true)
	server:step(1)
	expect.equal(player:get_sky_layer(handle), nil)
	expect.equal(summary(decode.records(client)), {"add 1 0"})
end

function tests.a_change_restarts_the_lifetime()
	local server, player = connected()
	local handle = player:add_sky_layer(flat({lifetime = 2}))
	server:step(1.5)
	player:replace_sky_layer(handle, flat({color = "red", lifetime = 2}))
	server:step(1.5)
	assert(player:get_sky_layer(handle))
	server:step(0.5)
	expect.equal(player:remove_sky_layer(handle), false)
end

function tests.a_bad_call_changes_nothing_and_points_at_the_caller()
	local server, player, client = connected()
	expect.error("api_test.lua", function() player:add_sky_layer({}) end)
	expect.error("add_sky_layer: fade: expected", player.add_sky_layer, player, flat(), -1)
	local handle = player:add_sky_layer(flat())
	expect.error("replace_sky_layer: spec.opacity", player.replace_sky_layer, player, handle, flat({opacity = 9}))
	expect.error("fade: expected", player.remove_sky_layer, player, handle, "slow")
	server:step()
	expect.equal(summary(decode.records(client)), {"add 1 0"})
	expect.equal(player:get_sky_layer(handle).opacity, 1)
end

function tests.specs_and_copies_share_nothing_with_the_layer()
	local _, player = connected()
	local given = flat({color = {r = 1, g = 0, b = 0}})
	local handle = player:add_sky_layer(given)
	given.color.r, player:get_sky_layer(handle).color.g = 0, 1
	expect.equal(player:get_sky_layer(handle).color, {r = 1, g = 0, b = 0, a = 1})
end

function tests.a_warning_comes_once()
	local server, player = connected()
	for _ = 1, 3 do player:add_sky_layer(flat({colour = "red"})) end
	expect.equal(#server.log, 1)
end

function tests.limits_the_number_and_size_of_layers()
	local _, player = connected()
	for _ = 1, 256 do player:add_sky_layer(flat()) end
	expect.error("at most 256 layers", player.add_sky_layer, player, flat())
	player:reset_sky_layers()

	local textures = {}
	for i = 1, 8 do textures[i] = ("x"):rep(65000) end
	for _ = 1, 32 do player:add_sky_layer({visual = "stars", textures = textures}) end
	expect.error("16 MiB", player.add_sky_layer, player, {visual = "stars", textures = textures})
	textures[9] = textures[1]
	expect.error("at most 524288 bytes", player.replace_sky_layer, player, -600, {visual = "stars", textures = textures})
end

function tests.a_long_packet_travels_in_pieces()
	local server, player, client = connected()
	local texture = ("\0\255"):rep(32000)
	player:add_sky_layer({visual = "stars", textures = {texture, texture}})
	server:step()
	expect.equal(#client.pieces, 3)
	expect.contains(decode.fields(decode.records(client)[1].layer)[3], texture)
end

function tests.the_hello_is_answered_at_once_with_the_clock_and_a_snapshot()
	local server = Server.new()
	local player, client = server:join()
	local supports = {}
	server.env.sky_layers.register_on_support(function(_, support) table.insert(supports, support) end)
	player:add_sky_layer(flat(), 4)
	player:remove_sky_layer(server.env.sky_layers.default.moon)
	server:step(0.25)
	expect.equal(client.pieces, {})
	expect.equal(player:get_sky_support(), {layers = false, dynamic_lights = false, visuals = {}})

	server:submit(player, "", {sky_layers_hello = "1 later=on visuals=flat,hologram features=layers,more"})
	local clock, snapshot = unpack(decode.packets(client)[1])
	expect.equal(clock, {kind = "clock", day = 3, time = 0.5, speed = 0, uptime = 100.25})
	expect.equal(snapshot[1], {handle = -300, age = 0.25, fade = 0, layer = ""})
	expect.equal({snapshot[2].handle, snapshot[2].age, snapshot[2].fade}, {1, 0.25, 4})
	expect.equal(supports, {{layers = true, dynamic_lights = false, visuals = {flat = true}}})
	expect.equal(player:get_sky_support(), supports[1])
end

function tests.bad_and_repeated_hellos_are_swallowed()
	local server = Server.new()
	local seen = 0
	server.core.register_on_player_receive_fields(function() seen = seen + 1 end)
	local player, client = server:join()
	local function say(text) server:submit(player, "", {sky_layers_hello = text}) end
	for _, text in ipairs({"", "1", "2 features=layers", "1 features=", "1 features=layers\0", "1features=layers",
		"1 features=layers" .. (" a=b"):rep(300)}) do
		say(text)
	end
	local function random_byte() return string.char(math.random(0, 255)) end
	for _ = 1, 1000 do say("1" .. ("x"):rep(math.random(40)):gsub(".", random_byte)) end
	expect.equal({#client.pieces, player:get_sky_support().layers}, {0, false})
	for _ = 1, 100 do say(Server.hello) end
	expect.equal({#client.pieces, seen}, {1, 0})
	server:submit(player, "", {quit = "true"})
	expect.equal(seen, 1)
end

function tests.the_clock_comes_every_five_seconds_and_on_jumps()
	local server, _, client = connected()
	local function clocks_in(seconds)
		server:step(seconds)
		return decode.records(client, "clock")
	end
	server.settings.time_speed = "72"
	expect.equal(clocks_in()[1].speed, 72)
	expect.equal(#clocks_in(20), 4)
	server.day, server.time_of_day = 4, 0.999
	expect.equal(clocks_in()[1].day, 4)
	expect.equal(#clocks_in(4), 0)
end

function tests.the_day_never_goes_back_when_the_time_wraps_early()
	local server, _, client = connected()
	server.time_of_day = 0.99999
	server:step()
	server.time_of_day = 0.00001
	server:step(6)
	expect.equal(decode.records(client, "clock")[2].day, 4)
end

return tests
