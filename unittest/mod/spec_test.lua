local Server = require("fake_server")
local decode = require("decode")
local expect = require("expect")

local import = Server.new().import
local bytes, fields, packet, spec = import("bytes"), import("fields"), import("packet"), import("spec")

local tests = {}

local function with(changes)
	changes.visual = changes.visual or "stars"
	return changes
end

local function color_of(value)
	local c = spec.check(with({color = value})).color
	return {c.r * 255, c.g * 255, c.b * 255, c.a * 255}
end

local function warnings_of(given)
	local warnings = {}
	spec.check(given, function(message) warnings[#warnings + 1] = message end)
	return warnings
end

local function nested(depth, key)
	local value = 1
	for _ = 1, depth do value = key == "by" and {by = value, stops = {[0] = 1}} or {[0] = value} end
	return value
end

function tests.reads_every_form_of_color()
	for value, expected in pairs({
		["#f80"] = {255, 136, 0, 255}, ["#F804"] = {255, 136, 0, 68}, ["#102030"] = {16, 32, 48, 255},
		["#10203040"] = {16, 32, 48, 64}, ["Teal"] = {0, 128, 128, 255}, ["red#8"] = {255, 0, 0, 136},
		["red#80"] = {255, 0, 0, 128}, [0x102030] = {16, 32, 48, 255}, [0x80102030] = {16, 32, 48, 128},
		[0] = {0, 0, 0, 255}, [{r = 1, g = 0.2, b = 0}] = {255, 51, 0, 255},
	}) do
		expect.equal(color_of(value), expected, 1e-9)
	end
	for _, value in ipairs({"", "#", "#12", "#12345", "#ggg", "reddish", "red#123", " red", -1, 0.5, 2 ^ 32, true}) do
		expect.error("spec.color: expected a ColorString", color_of, value)
	end
end

function tests.fills_in_defaults_by_visual()
	local sprite = spec.check({visual = "sprite", textures = {"a.png"}})
	expect.equal({sprite.size, sprite.filter, sprite.horizon_clip, sprite.hide_indoors, sprite.blending, sprite.count},
		{0.238, "nearest", false, true, "alpha_blend"})
	local stars = spec.check(with({orbit_axis = {x = 0, y = 0, z = 1}}))
	expect.equal({stars.size, stars.count, stars.seed, stars.horizon_clip}, {0.006, 1000, 0, true})
	local gradient = spec.check({visual = "gradient", textures = {"a.png"}, orbit_axis = {x = 0, y = 0, z = 1}})
	expect.equal({gradient.filter, gradient.horizon_clip, gradient.gradient_vector.y}, {"linear", false, 1})
end

function tests.errors_name_the_field_and_what_was_expected()
	local loop, many = {}, {}
	loop[0] = loop
	for i = 1, 1025 do many[i] = 0 end
	for _, case in ipairs({
		{"spec: expected a table, got nil"},
		{'spec.visual: expected one of "flat"', {}},
		{'"aurora" is not supported', {visual = "aurora", params = {}}},
		{"spec.depth: expected a finite number, got nan", with({depth = 0 / 0})},
		{'spec.depth: expected a finite number, got "1"', with({depth = "1"})},
		{"spec.color.r: expected a number in 0..1 (colour tables are not 0..255", with({color = {r = 255, g = 0, b = 0}})},
		{"spec.color[0.5].g: expected", with({color = {[0.5] = {r = 1}}})},
		{"spec.color.r: expected", with({color = {1, 0, 0}})},
		{"spec.opacity: expected a number in 0..1, got 2", with({opacity = 2})},
		{"spec.opacity.by: expected one of", with({opacity = {by = "tide", stops = {[0] = 1}}})},
		{"spec.opacity.stops: expected at least one stop", with({opacity = {by = "age", stops = {}}})},
		{"spec.opacity.stops: expected a table", with({opacity = {by = "age", [0] = 1}})},
		{"finite numbers as positions", with({opacity = {by = "age", stops = {[math.huge] = 1}}})},
		{"span at most one period", with({opacity = {[0] = 1, [12000] = 0}})},
		{"at most 8 deep", with({opacity = nested(9)})},
		{"at most 8 deep", with({opacity = nested(9, "by")})},
		{"at most 8 deep", with({opacity = loop})},
		{"at most 1024 stops", with({opacity = {by = "age", stops = many}})},
		{"spec.count: expected an integer in 0..16384", with({count = 16385})},
		{"spec.angle.z: expected", with({angle = {x = 0, y = 0}})},
		{"spec.orbit_axis: expected a direction", with({orbit_axis = {x = 0, y = 0, z = 0}})},
		{"spec.textures: expected a list", with({textures = "a.png"})},
		{"spec.textures[2]: expected a string, got nil", with({textures = {[1] = "a.png", [3] = "b.png"}})},
		{"spec.textures[1]: expected at most 65535 bytes", with({textures = {("x"):rep(65536)}})},
		{"spec.textures: expected 6 textures for a box, got 1", {visual = "box", textures = {"a.png"}}},
		{"spec.textures: expected at least one", {visual = "sprite"}},
		{"spec.mesh: expected a string", {visual = "mesh"}},
		{"spec.frames.x: expected an integer in 1..", with({frames = {x = 0, y = 1}})},
		{"spec.animation: expected a max_frame", with({animation = {min_frame = 2, max_frame = 1}})},
		{"spec.lifetime: expected a number above 0", with({lifetime = 0})},
		{"spec.fallback: expected", with({fallback = true})},
	}) do
		expect.error(case[1], spec.check, case[2])
	end
end

function tests.accepts_what_is_at_the_limits()
	local many = {}
	for i = 1, 1024 do many[i] = 0 end
	expect.equal(#spec.check(with({opacity = {by = "age", stops = many}})).opacity.positions, 1024)
	expect.equal(spec.check(with({opacity = nested(8), count = 16384})).count, 16384)
end

function tests.warns_of_unknown_keys_and_idle_periods()
	expect.equal(warnings_of(with({colour = "red"})), {'spec: unknown key "colour"; the nearest known one is "color"'})
	expect.contains(warnings_of(with({opacity = {stops = {[0] = 1}, perod = 2}}))[1], 'spec.opacity: unknown key "perod"')
	expect.contains(warnings_of(with({orbital_period = 2}))[1], "no effect")
	expect.equal(warnings_of(with({orbital_period = 2, opacity = {[0] = 1}})), {})
end

function tests.fields_of_other_visuals_are_ignored_quietly()
	local white, zero = {r = 1, g = 1, b = 1, a = 1}, {x = 0, y = 0, z = 0}
	local given = {
		visual = "flat", depth = 0, textures = {}, color = white, gradient_vector = {x = 0, y = 1, z = 0}, light = white,
		light_shadow = true, angle = zero, mesh_rotation = zero, mesh_rotation_space = "local",
		orbit_axis = {x = 0, y = 0, z = 1}, orbital_period = 0, orbital_offset = 0, blending = "opaque",
	}
	expect.equal(warnings_of(given), {})
	expect.equal(spec.check(given).angle, nil)
end

function tests.numbers_match_the_hardware()
	local float = require("ffi").new("float[1]")
	for _ = 1, 5000 do
		local n = (math.random() - 0.5) * 10 ^ math.random(-25, 25)
		float[0] = n
		expect.equal({decode.reader(bytes.f32(n)).f32(), decode.reader(bytes.f64(n)).f64()}, {float[0], n})
	end
	expect.equal(bytes.f32(2 - 2 ^ -30), "\64\0\0\0")
	expect.equal(bytes.u32(-900), "\255\255\252\124")
	expect.equal(bytes.u64(2 ^ 40 + 5), "\0\0\1\0\0\0\0\5")
end

function tests.encodes_a_layer_as_documented()
	local one, zero64 = "\63\128\0\0", ("\0"):rep(8)
	local encoded = decode.fields(packet.encode_layer(spec.check({
		visual = "sprite", depth = 2, textures = {"a.png"}, blending = "additive", size = {1, 2}, fog = true,
		opacity = {[0.5] = 0, [0] = 1}, fallback = "sun",
	})))
	expect.equal({encoded[1], encoded[2], encoded[3], encoded[6], encoded[12], encoded[26]},
		{"\2", "\64\0\0\0\0\0\0\0", "\0\1\0\0\0\5a.png", "\3", "\0" .. one .. "\64\0\0\0", "\0"})
	expect.equal(encoded[5], "\1\0" .. "\63\240\0\0\0\0\0\0" .. "\0\0\0\0" .. "\1" .. "\0\2"
		.. zero64 .. "\0" .. one .. "\63\224\0\0\0\0\0\0" .. "\0\0\0\0\0")
	expect.equal({encoded[8], encoded[17], encoded[24], encoded[29]}, {})
end

function tests.random_specs_are_refused_by_name_or_survive_a_copy()
	local atoms = {0, 1, 0.5, -1, 2, 1e300, 0 / 0, true, false, "red", "age", "linear", "a.png", print}
	local keys = {0, 0.5, 1, 2, "x", "y", "z", "r", "g", "b", "by", "stops", "blend", "period"}
	local function pick(list) return list[math.random(#list)] end
	local function junk(depth)
		if depth == 0 or math.random() < 0.6 then return pick(atoms) end
		local value = {}
		for _ = 1, math.random(0, 3) do value[pick(keys)] = junk(depth - 1) end
		return value
	end
	local accepted = 0
	for _ = 1, 20000 do
		local given = {visual = pick({"flat", "stars", "sprite", "mesh"}), textures = {"a.png"}, mesh = "a.obj"}
		given[pick(fields.list).name] = junk(3)
		local ok, layer = pcall(spec.check, given)
		if ok then
			accepted, layer.depth = accepted + 1, layer.depth or 0
			expect.equal(packet.encode_layer(spec.check(spec.copy(layer))), packet.encode_layer(layer))
		else
			expect.equal(layer:sub(1, 5), "spec.")
		end
	end
	assert(accepted > 1000)
end

function tests.the_sampler_matches_the_shared_vectors()
	for _, case in ipairs(dofile("unittest/sky/curve_vectors.lua")) do
		local field = type(case.expected) == "table" and "color" or "frame"
		local value = import("fallback/sample")(spec.check(with({[field] = case.curve}))[field], case.inputs)
		expect.equal(field == "color" and {value.r, value.g, value.b, value.a} or value, case.expected, 1e-5)
	end
end

return tests
