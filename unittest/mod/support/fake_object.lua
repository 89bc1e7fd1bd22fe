-- The engine's side of an ObjectRef. Colours must be tables or "#rrggbb".
local copy = require("helpers").table.copy

local fake_object = {}

local function rgba(r, g, b, a) return {r = r, g = g, b = b, a = a or 255} end

function fake_object.color(spec)
	if type(spec) == "table" then return rgba(spec.r, spec.g, spec.b, spec.a) end
	local function channel(at) return tonumber(spec:sub(at, at + 1), 16) end
	return rgba(channel(2), channel(4), channel(6))
end

local defaults = {
	sky = {
		type = "regular", base_color = rgba(255, 255, 255), textures = {}, clouds = true,
		fog = {fog_distance = -1, fog_start = -1, fog_color = rgba(0, 0, 0, 0)},
		sky_color = {
			day_sky = rgba(97, 181, 245), dawn_sky = rgba(180, 186, 250), night_sky = rgba(0, 107, 255),
			day_horizon = rgba(144, 211, 246), dawn_horizon = rgba(186, 193, 240), night_horizon = rgba(64, 144, 255),
			indoors = rgba(100, 100, 100),
			fog_sun_tint = rgba(244, 125, 29), fog_moon_tint = rgba(127, 153, 204), fog_tint_type = "default",
		},
	},
	sun = {visible = true, texture = "sun.png", tonemap = "sun_tonemap.png", sunrise = "sunrisebg.png",
		sunrise_visible = true, scale = 1},
	moon = {visible = true, texture = "moon.png", tonemap = "moon_tonemap.png", scale = 1},
	stars = {visible = true, count = 1000, star_color = rgba(235, 235, 255, 105), scale = 1, day_opacity = 0,
		star_seed = 0},
}
fake_object.defaults = defaults

local function merge(state, given)
	for key, value in pairs(given) do
		if type(state[key]) ~= "table" then
			state[key] = value
		elseif state[key].r then
			state[key] = fake_object.color(value)
		else
			if key == "sky_color" then merge(state[key], {fog_sun_tint = "#ffffff", fog_moon_tint = "#ffffff"}) end
			merge(state[key], value)
		end
	end
end

-- `clients` maps each object to what its client has received.
function fake_object.methods(clients)
	local methods = {}
	for part, default in pairs(defaults) do
		methods["set_" .. part] = function(object, given)
			local client = clients[object]
			client.legacy_calls = client.legacy_calls + 1
			if not given then client[part] = copy(default) return end
			if part == "sky" then client.sky.textures = {} end
			merge(client[part], given)
			for _, texture in ipairs(given.textures or {}) do assert(#texture <= 65535, "texture too long") end
			if part == "sky" and client.sky.textures[1] then client.skyboxes[table.concat(client.sky.textures)] = true end
		end
		methods["get_" .. part] = function(object)
			local state = copy(clients[object][part])
			for key in pairs(part == "sky" and state.type ~= "regular" and state.sky_color or {}) do
				if not key:find("^fog_") then state.sky_color[key] = nil end
			end
			return state
		end
	end

	function methods.hud_add(object, element)
		local client = clients[object]
		assert(#element.name <= 60005, "piece too long")
		client.pieces[#client.pieces + 1], client.hud_count = element.name, client.hud_count + 1
		return 0
	end
	function methods.hud_remove(object) clients[object].hud_count = clients[object].hud_count - 1 end
	function methods.get_player_name(object) return clients[object].name end
	function methods.is_player(object) return clients[object].name ~= "" end
	function methods.get_pos(object) return clients[object].height and {x = 0, y = clients[object].height, z = 0} end
	function methods.get_effective_observers(object) return clients[object].observers end
	function methods.get_properties(object) return {is_visible = not clients[object].hidden, visual_size = {x = 1}} end
	function methods.get_wielded_item(object) return {get_name = function() return clients[object].wielded or "" end} end
	function methods.get_look_horizontal() return 0 end
	function methods.get_look_vertical() return 0 end
	function methods.get_day_night_ratio(object) return clients[object].ratio end
	function methods.override_day_night_ratio(object, ratio) clients[object].ratio = ratio end
	return methods
end

function fake_object.new_client(name)
	local client = copy(defaults)
	client.name, client.height, client.pieces, client.hud_count = name, 0, {}, 0
	client.legacy_calls, client.skyboxes = 0, {}
	return client
end

return fake_object
