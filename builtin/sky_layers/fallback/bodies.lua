-- Shows sprites as the stock sun and moon, and a stars layer as the stock stars.
local import = ...
local default = import("default_handles")
local images = import("fallback/images")
local paint = import("fallback/paint")
local textures = import("server/textures")

local bodies = {}

local stock_sizes = {sun = 0.238, moon = 0.152, stars = 0.006}
local color_steps = 16

---The stock body that a sprite stays close to all day, if any.
---@param layer sky_layers.Layer
---@return "sun"|"moon"|nil
local function body_with_orbit_of(layer)
	if not layer.orbit_axis or layer.orbit_clock == "real" or math.abs(layer.orbital_period) ~= 1 then return nil end
	local axis = vector.normalize(layer.orbit_axis)
	if axis.z * layer.orbital_period < 0.9 then return nil end
	local start = vector.rotate(vector.new(0, 0, 1), layer.angle)
	local at_midnight = vector.rotate_around_axis(start, axis, -2 * math.pi * layer.orbital_offset)
	return at_midnight.y < -0.9 and "sun" or at_midnight.y > 0.9 and "moon" or nil
end

---The looks that stand in for each body: the foremost sprite that asks, or else that matches; the backmost stars.
---@param scene sky_layers.Scene
---@return table<"sun"|"moon"|"stars", sky_layers.Look>
local function stand_ins(scene)
	local found = {}
	for i = scene.cover or 1, #scene.slots do
		local look = scene.slots[i].main
		local layer = look and look.color.a >= 0.5 / color_steps and look.layer
		if layer and layer.visual == "stars" then
			found.stars = found.stars or look
		elseif layer and layer.visual == "sprite" and layer.blending ~= "multiply" and layer.blending ~= "subtract" then
			local body = layer.fallback or body_with_orbit_of(layer)
			if body and (layer.fallback or not (found[body] and found[body].layer.fallback)) then found[body] = look end
		end
	end
	return found
end

---@param body table
---@param look sky_layers.Look
---@param stock_size number
local function show_sprite(body, look, stock_size)
	local layer = look.layer
	local texture = layer.textures[1]
	for i = 2, #layer.textures do
		texture = texture .. paint.over(layer.textures[i], images.common_size(layer.textures))
	end
	-- Black adds nothing, but the stock bodies blend by alpha.
	if layer.blending == "additive" or layer.blending == "screen" then texture = texture .. "^[makealpha:0,0,0" end
	texture = paint.texture(texture, layer, paint.quantize(look.color, color_steps), look.frame)
	-- The stock client draws squares for a missing sun.png or moon.png, but only under that bare name.
	if layer.stand_in and not textures.exists(layer.textures[1]) then texture = layer.textures[1] end
	if #texture > 65535 then return end
	body.visible, body.texture, body.tonemap, body.scale = true, texture, "", look.size / stock_size
end

---@param stars table
---@param look sky_layers.Look
local function show_stars(stars, look)
	local layer, color, byte = look.layer, look.color, paint.byte
	stars.visible, stars.count = true, layer.count
	stars.star_color = {r = byte(color.r), g = byte(color.g), b = byte(color.b), a = byte(color.a)}
	-- The layer's own curve decides when they show.
	stars.day_opacity = 1
	-- A star's picture fills only part of its square.
	stars.scale = look.size / stock_sizes.stars * (layer.textures[1] and 0.5 or 1)
	stars.star_seed = stars.star_seed and layer.seed % 2 ^ 53
end

---@param state sky_layers.Legacy Changed in place.
---@param scene sky_layers.Scene
---@param lost_ground boolean Whether the sky that mods set would have hidden what is below the horizon.
function bodies.apply(state, scene, lost_ground)
	local cover_depth = scene.cover and scene.slots[scene.cover].depth or -math.huge
	local function is_hidden(name)
		return scene.taken[default[name]] or default[name] <= cover_depth
	end
	local sun_time = scene.inputs.sun_time
	local glow = sun_time < 0.5 and "sunrise" or "sunset"
	if lost_ground or is_hidden(glow) then state.sun.sunrise_visible = false end

	local found = stand_ins(scene)
	local sun_height = -math.cos(2 * math.pi * sun_time)
	for _, name in ipairs({"sun", "moon", "stars"}) do
		local look = found[name]
		if is_hidden(name) then state[name].visible = false end
		if name == "stars" then
			if look then show_stars(state.stars, look) end
		else
			if look then show_sprite(state[name], look, stock_sizes[name]) end
			local sets = look and look.layer.horizon_clip or (lost_ground and not look)
			if sets and (name == "sun" and sun_height or -sun_height) < -0.1 then state[name].visible = false end
		end
	end
end

return bodies
