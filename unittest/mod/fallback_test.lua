local Server = require("fake_server")
local defaults = require("fake_object").defaults
local expect = require("expect")

local tests = {}

local function rgb(r, g, b, a) return {r = r, g = g, b = b, a = a or 255} end
local function six(texture) return {texture, texture, texture, texture, texture, texture} end
local function box(texture, blending) return {visual = "box", textures = six(texture), blending = blending} end
local function shown(client) return {sky = client.sky, sun = client.sun, moon = client.moon, stars = client.stars} end
local half_red = {visual = "flat", color = "red", opacity = 0.5}

local function count(set)
	local n = 0
	for _ in pairs(set) do n = n + 1 end
	return n
end

-- A server at noon, with one stock client that has been given up on saying hello.
local function stock()
	local server = Server.new()
	local player, client = server:join()
	server:step(1)
	return server, player, client
end

local function png(width, height, bits, kind, rows, extra)
	local u32 = Server.new().import("bytes").u32
	local function chunk(name, data) return u32(#data) .. name .. data .. "crc." end
	local file = "\137PNG\r\n\26\n" .. chunk("IHDR", u32(width) .. u32(height) .. string.char(bits, kind, 0, 0, 0))
	for name, data in pairs(extra or {}) do file = file .. chunk(name, data) end
	return file .. chunk("IDAT", rows)
end

function tests.nothing_is_sent_without_layers_that_can_be_shown()
	local server, player, client = stock()
	server:step(10)
	player:add_sky_layer({visual = "mesh", mesh = "a.obj"})
	player:add_sky_layer(box("clouds.png"))
	player:add_sky_layer({visual = "flat", fallback = false})
	server:step(10)
	expect.equal({client.legacy_calls, #client.pieces}, {0, 0})
end

function tests.the_setting_turns_it_off()
	local server = Server.new()
	server.settings["sky_layers.fallback"] = false
	local player, client = server:join()
	player:add_sky_layer(half_red)
	server:step(2)
	expect.equal(client.legacy_calls, 0)
end

function tests.a_tint_fades_into_the_palette_and_out_again()
	local server, player, client = stock()
	local handle = player:add_sky_layer({visual = "flat", blending = "multiply", color = "#ff0000"}, 4)
	server:step(2.125)
	expect.equal(client.sky.sky_color.day_sky, rgb(97, 85, 115), 1)
	server:step(3)
	expect.equal({client.sky.type, client.sky.sky_color.day_horizon}, {"regular", rgb(144, 0, 0)})
	local calls = client.legacy_calls
	server:step(10)
	expect.equal(client.legacy_calls, calls)
	player:remove_sky_layer(handle, 1)
	server:step(2)
	expect.equal(shown(client), defaults)
end

function tests.nothing_shows_through_a_fade_between_opaque_colors()
	local server, player, client = stock()
	local handle = player:add_sky_layer({visual = "flat", color = "#ff0000"})
	player:replace_sky_layer(handle, {visual = "flat", color = "#0000ff"}, 0.25)
	server:step()
	expect.equal({client.sky.type, client.sky.base_color}, {"plain", rgb(128, 0, 128)}, 1)
	expect.equal({client.sun.visible, client.sun.sunrise_visible, client.moon.visible, client.stars.visible},
		{false, false, false, false})
end

function tests.a_bright_layer_at_night_makes_the_sky_plain()
	local server, player, client = stock()
	server.time_of_day = 0
	player:add_sky_layer(half_red)
	server:step()
	expect.equal({client.sky.type, client.sky.base_color}, {"plain", rgb(128, 5, 12)}, 1)
	expect.equal({client.sun.visible, client.moon.visible}, {false, true})
end

function tests.a_flash_shows_at_once_and_ends()
	local server, player, client = stock()
	player:add_sky_layer({visual = "flat", blending = "additive", color = "#202020", lifetime = 0.25})
	server:step()
	expect.equal({client.sky.type, client.sky.base_color}, {"plain", rgb(129, 213, 255)})
	server:step()
	expect.equal(shown(client), defaults)
end

function tests.fog_colors_the_horizon_and_curves_follow_the_player()
	local server, player, client = stock()
	local storm = box("storm.png")
	storm.fog, storm.opacity = "#404040", {by = "height", stops = {[100] = 0, [200] = 1}}
	player:add_sky_layer(storm)
	server:step(1)
	expect.equal(client.legacy_calls, 0)
	client.height = 300
	server:step(1)
	expect.equal({client.sky.sky_color.day_horizon, client.sky.sky_color.day_sky}, {rgb(64, 64, 64), rgb(97, 181, 245)})
end

function tests.boxes_compose_over_an_opaque_one()
	local server, player, client = stock()
	server.files["solid.png"] = png(1, 1, 8, 6, "\0abc\255")
	server.files["mist.png"] = png(4, 4, 8, 6, "")
	player:add_sky_layer(box("hidden.png"))
	player:add_sky_layer(box("solid.png"))
	player:add_sky_layer({visual = "box", textures = six("mist.png"), color = "#ff000080", fog = "#000000"})
	player:add_sky_layer({visual = "flat", blending = "multiply", color = "#808080"})
	server:step()
	expect.equal(client.sky.textures,
		six("solid.png^[resize:4x4^(mist.png^[multiply:#ff0000^[opacity:128^[resize:4x4)^[multiply:#808080"))
	expect.equal({client.sky.type, client.sky.base_color, client.sun.visible}, {"skybox", rgb(0, 0, 0), false})
end

function tests.layers_compose_over_a_legacy_skybox()
	local server, player, client = stock()
	player:set_sky({type = "skybox", textures = six("old.png")})
	player:add_sky_layer(box("new.png"))
	server:step()
	expect.equal(client.sky.textures, six("old.png^new.png"))
	expect.equal(player:get_sky(true).textures, six("old.png"))
end

function tests.a_gradient_is_baked_with_its_blending()
	local server, player, client = stock()
	server.files["glow.png"] = png(1, 2, 8, 6, "\0\0\200\0\255" .. "\0\0\0\0\255")
	player:add_sky_layer({visual = "flat", color = "#300000"})
	player:add_sky_layer({visual = "gradient", textures = {"glow.png"}, blending = "additive"})
	server:step()
	local function pixel(face, x, y)
		local at = #"[png:" + (y * 64 + x) * 4
		return {client.sky.textures[face]:byte(at + 1, at + 3)}
	end
	expect.equal({pixel(1, 32, 32), pixel(2, 32, 32), pixel(3, 5, 31)}, {{48, 200, 0}, {48, 0, 0}, {48, 102, 0}}, 1)
	expect.equal(pixel(3, 63, 20), pixel(5, 0, 20))
end

function tests.reads_packed_and_filtered_png_rows()
	local decode = Server.new().import("fallback/png").decode
	local packed = decode(png(3, 1, 2, 3, "\0\24", {PLTE = "\0\0\0\255\0\0\0\0\255", tRNS = "\255\51"}))
	expect.equal({{packed.pixel(1, 0)}, {packed.pixel(2, 0)}}, {{1, 0, 0, 0.2}, {0, 0, 1, 1}})
	local filtered, values = decode(png(2, 4, 8, 0, "\1\10\5" .. "\2\1\1" .. "\3\0\250" .. "\4\1\1")), {}
	for i = 0, 7 do values[i + 1] = filtered.pixel(i % 2, math.floor(i / 2)) * 255 end
	expect.equal(values, {10, 15, 11, 16, 5, 4, 6, 6}, 1e-9)
	local file = png(2, 1, 8, 0, "\0ab")
	for length = 0, #file - 5 do expect.equal(decode(file:sub(1, length)), nil) end
end

function tests.tells_the_size_and_opacity_of_files()
	local server = Server.new()
	server.files = {
		["a.jpg"] = "\255\216" .. "\255\224\0\4ab" .. "\255\192\0\17\8\1\0\2\0",
		["rgb.png"] = png(8, 300, 8, 2, ""), ["holed.png"] = png(2, 1, 8, 4, "\0a\255b\254"),
	}
	local images = server.import("fallback/images")
	expect.equal({images.common_size({"a.jpg^[transformR90", "rgb.png"})}, {512, 300})
	for texture, opaque in pairs({
		["a.jpg^[transformR90"] = true, ["rgb.png"] = true, ["rgb.png^[opacity:9"] = false, ["holed.png"] = false,
		["missing.png"] = false,
	}) do
		expect.equal(images.is_opaque(texture), opaque)
	end
end

function tests.skyboxes_are_rationed_and_never_too_long()
	local server, player, client = stock()
	local pulsing = box("a.png", "opaque")
	pulsing.color = {by = "age", stops = {[0] = "black", [30] = "white"}, period = 60}
	local handle = player:add_sky_layer(pulsing)
	server:step(120)
	assert(count(client.skyboxes) > 8 and count(client.skyboxes) <= 16)
	player:add_sky_layer(box(("x"):rep(65530)))
	for i = 1, 40 do
		player:replace_sky_layer(handle, box(i .. ".jpg"))
		server:step()
	end
	expect.equal({count(client.skyboxes), client.sky.type}, {32, "plain"})
end

function tests.sprites_become_the_sun_and_moon()
	local server, player, client = stock()
	player:add_sky_layer({visual = "sprite", textures = {"star.png", "flare.png"}, size = 0.476,
		angle = {x = 0, y = -math.pi / 2, z = 0}, orbit_axis = {x = 0, y = 0, z = 1}, orbital_period = 1,
		orbital_offset = 0.75})
	player:add_sky_layer({visual = "sprite", textures = {"phases.png"}, size = 0.152, fallback = "moon",
		frames = {x = 4, y = 2}, frame = {by = "days", stops = {[0] = 0, [4] = 8}, period = 4}})
	player:add_sky_layer({visual = "sprite", textures = {"planet.png"}})
	server:step()
	expect.equal({client.sun.texture, client.sun.scale}, {"star.png^flare.png", 2}, 1e-9)
	expect.equal({client.moon.texture, client.moon.scale}, {"phases.png^[sheet:4x2:3,1", 1})
end

function tests.the_first_stars_layer_becomes_the_stars()
	local server, player, client = stock()
	player:add_sky_layer({visual = "stars", count = 50, seed = 7, size = 0.012, color = "#ff000080"})
	player:add_sky_layer({visual = "stars", count = 60})
	server:step()
	expect.equal(client.stars,
		{visible = true, count = 50, star_seed = 7, scale = 2, star_color = rgb(255, 0, 0, 128), day_opacity = 1})
end

function tests.other_mods_neither_wipe_the_fallback_nor_read_it()
	local server, player, client = stock()
	local plain_player = server:join("bob")
	local handle = player:add_sky_layer({visual = "flat", color = "#102030"})
	server:step()
	local calls = {
		{"set_sky", {sky_color = {day_sky = "#010203"}}}, {"set_sky", {type = "skybox", textures = six("a.png")}},
		{"set_sky", {type = "regular", clouds = false}}, {"set_sky", {fog = {fog_start = 0.5}}}, {"set_sky"},
		{"set_sky", {type = "plain", base_color = "#ff00ff"}}, {"set_sun", {scale = 2}}, {"set_sun"},
		{"set_moon", {texture = "m.png"}}, {"set_stars", {star_color = "#ffff00"}}, {"set_stars"},
	}
	for i = 1, 300 do
		local call = calls[math.random(#calls)]
		for _, object in ipairs({player, plain_player}) do object[call[1]](object, call[2]) end
		for _, getter in ipairs({"get_sky", "get_sun", "get_moon", "get_stars"}) do
			expect.equal(player[getter](player, true), plain_player[getter](plain_player, true))
		end
		if handle then expect.equal(client.sky.base_color, rgb(16, 32, 48)) end
		if i % 10 == 0 then
			handle = not player:remove_sky_layer(handle) and player:add_sky_layer({visual = "flat", color = "#102030"})
		end
		server:step()
		if not handle then expect.equal(shown(client), shown(server.clients[plain_player])) end
	end
end

function tests.the_positional_set_sky_and_bad_calls_work_under_the_fallback()
	local server, player = stock()
	player:add_sky_layer(half_red)
	server:step()
	player:set_sky("#102030", "plain", {}, false)
	expect.error("6 textures", player.set_sky, player, {type = "skybox", textures = {"a.png"}})
	expect.equal({player:get_sky()}, {rgb(16, 32, 48), "plain", {}, false})
	expect.equal(player:get_sun().visible, false)
end

function tests.a_prompt_hello_means_no_fallback()
	local server = Server.new()
	local player, client = server:join()
	player:add_sky_layer(half_red)
	server:step(0.25)
	server:submit(player, "", {sky_layers_hello = Server.hello})
	server:step(5)
	expect.equal(client.legacy_calls, 0)
end

function tests.a_late_hello_brings_back_what_mods_set()
	local server, player, client = stock()
	player:add_sky_layer(box("a.jpg"))
	server:step()
	player:set_sun({scale = 3})
	expect.equal(client.sky.type, "skybox")
	server:submit(player, "", {sky_layers_hello = Server.hello})
	server:step(5)
	expect.equal({client.sky, client.sun.visible, client.sun.scale}, {defaults.sky, true, 3})
end

function tests.a_slow_step_still_reaches_every_player()
	local server, clients, time = Server.new(), {}, 0
	function server.us_time()
		time = time + 10000
		return time
	end
	for i = 1, 8 do
		local player
		player, clients[i] = server:join()
		player:add_sky_layer(half_red, 100)
	end
	server:step(1.5)
	for _, client in ipairs(clients) do assert(client.legacy_calls > 0) end
end

return tests
