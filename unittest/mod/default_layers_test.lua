local Server = require("fake_server")
local decode = require("decode")
local expect = require("expect")

local tests = {}

local default = Server.new().env.sky_layers.default

function tests.getters_follow_the_legacy_calls_until_a_mod_takes_a_layer_over()
	local player = Server.new():join_with_hello()
	player:set_sun({scale = 2})
	player:set_moon({visible = false})
	local layers = player:get_sky_layers()
	expect.equal({layers[default.sun].size, layers[default.sun].depth, layers[default.moon]}, {0.476, -400})

	player:replace_sky_layer(default.sun, {visual = "sprite", textures = {"a.png"}, size = 1})
	player:remove_sky_layer(default.stars)
	player:set_sun({scale = 3})
	player:set_stars({count = 5})
	layers = player:get_sky_layers()
	expect.equal({layers[default.sun].size, layers[default.sun].depth, layers[default.stars]}, {1, -400})
	expect.equal(player:replace_sky_layer(default.stars, {visual = "stars"}), false)

	player:reset_sky_layers()
	expect.equal({player:get_sky_layer(default.sun).size, player:get_sky_layer(default.stars).count}, {0.714, 5}, 1e-9)
end

function tests.only_takeovers_and_resets_are_sent()
	local server = Server.new()
	local player, client = server:join_with_hello()
	decode.packets(client)
	player:set_sky({type = "plain"})
	player:remove_sky_layer(default.moon, 2)
	player:reset_sky_layers()
	server:step()
	expect.equal(decode.records(client), {{kind = "remove", handle = -300, fade = 2}, {kind = "snapshot"}})
end

function tests.putting_back_what_was_read_changes_nothing()
	local server = Server.new()
	local player, client = server:join()
	local before = player:get_sky_layers()
	for handle, spec in pairs(before) do expect.equal(player:replace_sky_layer(handle, spec), true) end
	server:step(2)
	expect.equal(player:get_sky_layers(), before)
	expect.equal({client.legacy_calls, server.log}, {0, {}})
end

function tests.stock_clients_see_changes_to_default_layers()
	local server = Server.new()
	local player, client = server:join()
	local sun = player:get_sky_layer(default.sun)
	sun.size, sun.color = 0.476, "red"
	player:replace_sky_layer(default.sun, sun)
	player:remove_sky_layer(default.moon)
	server:step(1)
	expect.equal({client.sun.visible, client.sun.texture, client.sun.scale, client.moon.visible},
		{true, "sun.png", 2, false})

	for _, handle in pairs(default) do player:remove_sky_layer(handle) end
	server:step()
	local black = {r = 0, g = 0, b = 0}
	for _, name in ipairs({"day_sky", "day_horizon"}) do
		local color = client.sky.sky_color[name]
		expect.equal({r = color.r, g = color.g, b = color.b}, black)
	end
end

return tests
