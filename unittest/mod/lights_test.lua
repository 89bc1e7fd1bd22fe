local Server = require("fake_server")
local decode = require("decode")
local expect = require("expect")

local tests = {}

local function join(server, name)
	local player, client = server:join(name)
	server:submit(player, "", {sky_layers_hello = Server.hello .. ",dynamic_lights"})
	return player, client
end

-- Steps, and gives the level of each light that a client then hears of, by object id. False for one that went out.
local function news(server, client)
	server:step()
	local levels = {}
	for _, record in ipairs(decode.records(client, "object_light")) do
		levels[record.id] = record.light and record.light.level or false
	end
	return levels
end

function tests.a_light_set_on_an_empty_server_reaches_a_late_joiner_once()
	local server = Server.new()
	local lamp = server:new_object()
	lamp:set_dynamic_light({level = 9.5, color = "#ff0000", water_sensitive = true, to = {x = 1, y = 2, z = 3}})
	server:step()
	local player, client = join(server, "alice")
	expect.equal(player:get_sky_support().dynamic_lights, true)
	server:step()
	expect.equal(decode.records(client, "object_light"), {{
		kind = "object_light", id = 1, held = false,
		light = {level = 9.5, color = {1, 0, 0}, radius = 7.75, water_sensitive = true, to = {1, 2, 3}},
	}})
	expect.equal(news(server, client), {})
	lamp:set_dynamic_light(nil)
	expect.equal(news(server, client), {false})
end

function tests.only_those_who_can_see_an_object_hear_of_its_light()
	local server = Server.new()
	local lamp, state = server:new_object()
	local _, client = join(server, "alice")
	state.height = 129
	lamp:set_dynamic_light({level = 14})
	expect.equal(news(server, client), {})
	state.height = 127
	expect.equal(news(server, client), {14})
	state.observers = {bob = true}
	expect.equal(news(server, client), {false})
	lamp:set_dynamic_light({level = 3})
	expect.equal(news(server, client), {})
	state.observers.alice = true
	expect.equal(news(server, client), {3})
end

function tests.a_light_goes_with_its_object_even_if_the_id_is_reused_at_once()
	local server = Server.new()
	local lamp, state = server:new_object()
	local _, client = join(server, "alice")
	lamp:set_dynamic_light({level = 14})
	expect.equal(news(server, client), {14})
	state.height, server.core.object_refs[1] = nil, nil
	server.core.object_refs[1] = server:new_object()
	lamp:set_dynamic_light({level = 13})
	expect.equal(news(server, client), {false})
end

function tests.lights_that_come_and_go_at_random_are_always_known_rightly()
	local server = Server.new()
	local _, client = join(server, "alice")
	local lamps, levels, known = {}, {}, {}
	for id = 2, 9 do lamps[id] = server:new_object() end
	math.randomseed(7)
	for _ = 1, 200 do
		for _ = 1, 3 do
			local id = math.random(2, 9)
			levels[id] = math.random(2) == 1 and math.random(2) or nil
			lamps[id]:set_dynamic_light(levels[id] and {level = levels[id]})
		end
		for id, level in pairs(news(server, client)) do known[id] = level or nil end
		expect.equal(known, levels)
	end
end

function tests.others_see_what_a_player_holds_unless_that_player_is_hidden()
	local server = Server.new()
	server.core.registered_items.torch = {type = "node", light_source = 12}
	local _, alice = join(server, "alice")
	local _, bob = server:join("bob")
	alice.wielded, bob.wielded = "torch", "torch"
	expect.equal(news(server, alice), {[2] = 12})
	bob.hidden = true
	expect.equal(news(server, alice), {[2] = false})
	expect.equal(bob.pieces, {})
end

function tests.item_lights_default_to_the_light_source_and_may_come_late()
	local server = Server.new()
	server.env.sky_layers.register_item_light("old_torch", {color = "#00ff00"})
	server.core.registered_aliases.old_torch = "torch"
	server.core.registered_items = {
		torch = {type = "node", light_source = 12}, lamp = {type = "node", light_source = 14},
		gem = {type = "craft", light_source = 5},
	}
	local _, client = join(server, "alice")
	local function levels()
		local by_name = {}
		for _, record in ipairs(decode.records(client, "item_light")) do by_name[record.name] = record.light.level end
		return by_name
	end
	expect.equal(levels(), {torch = 12, gem = 5})
	server.env.sky_layers.register_item_light("lamp", {level = 0})
	server:step()
	expect.equal(levels().lamp, 0)
end

function tests.the_server_can_turn_lights_off()
	local server = Server.new(function(core)
		function core.settings.get_bool(_, name, default) return name ~= "sky_layers.dynamic_lights" and default end
	end)
	local player, client = join(server, "alice")
	expect.equal(#decode.records(client, "lights_off"), 1)
	expect.equal(player:get_sky_support().dynamic_lights, false)
	player:set_dynamic_light({level = 14})
	expect.equal(news(server, client), {})
end

function tests.bad_specs_name_their_field()
	local server = Server.new()
	local lamp = server:new_object()
	local set = lamp.set_dynamic_light
	expect.error("spec.level: expected a number in 0..14, got nil", set, lamp, {})
	expect.error("spec.level", set, lamp, {level = 0 / 0})
	expect.error("spec.radius", set, lamp, {level = 1, radius = 17})
	expect.error("spec.to: expected an offset of at most 64", set, lamp, {level = 1, to = {x = 50, y = 50, z = 0}})
	expect.error("call it with a colon", set, {level = 1})
	expect.error("spec.color", server.env.sky_layers.register_item_light, "torch", {color = "plaid"})
	set(lamp, {level = 1, colour = "red"})
	expect.contains(server.log[1], 'the nearest known one is "color"')
end

return tests
