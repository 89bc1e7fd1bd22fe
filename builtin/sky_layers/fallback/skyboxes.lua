-- The skyboxes that one stock client has been sent. It keeps each for good, so they are rationed and reused.
local import = ...
local bake = import("fallback/bake")
local compose = import("fallback/compose")
local curve = import("curve")
local default = import("default_handles")
local memo = import("fallback/memo")
local paint = import("fallback/paint")
local scenes = import("fallback/scene")
local spec = import("spec")

---@class sky_layers.Skyboxes
---@field private count integer
---@field private variants table<string, {values: number[], faces: string[]}[]> By the layers' makeup.
local Skyboxes = {}
Skyboxes.__index = Skyboxes

local most_skyboxes = 32
local most_variants = 16 -- Of one makeup, so that an animated sky leaves room for others.
local curve_steps, curve_tolerance = 32, 0.08

local composed = memo(64) -- Shared by all players, who mostly see the same skies.

---All that decides a layer's part of a skybox, apart from its colour and frame.
---@type table<sky_layers.Layer, string>
local makeups = setmetatable({}, {__mode = "k"})

---@param layer sky_layers.Layer
---@return string
local function makeup_of(layer)
	if not makeups[layer] then
		local parts = {layer.visual, layer.blending, tostring(layer.horizon_clip)}
		if layer.visual ~= "flat" then
			table.insert_all(parts, {layer.frames.x, layer.frames.y, layer.filter, unpack(layer.textures)})
		end
		if layer.visual == "gradient" then
			table.insert_all(parts, {vector.to_string(layer.gradient_vector), vector.to_string(layer.angle)})
		end
		makeups[layer] = table.concat(parts, "\n")
	end
	return makeups[layer]
end

---@param look sky_layers.Look
---@return boolean
local function belongs_in_skybox(look)
	local layer = look.layer
	if look.color.a < 1 / curve_steps or scenes.is_flash(layer) then return false end
	return layer.visual == "flat" or layer.visual == "box" or (layer.visual == "gradient" and bake.can_bake(layer))
end

---The looks that a skybox would show, starting with an opaque one.
---@param sky table What mods have set.
---@param scene sky_layers.Scene
---@return sky_layers.Look[]? looks Nothing if there is no such start, or no texture among them.
local function looks_of(sky, scene)
	local looks, textured = {}, false
	if scene.cover then
		if not belongs_in_skybox(scene.slots[scene.cover].main) then return nil end
	elseif sky.type == "skybox" and #sky.textures == 6 and not scene.taken[default.skybox] then
		local layer = spec.check({visual = "box", textures = sky.textures})
		looks[1], textured = {layer = layer, color = layer.color, frame = 0}, true
	elseif sky.type ~= "regular" then
		local base = sky.base_color
		local layer = spec.check({visual = "flat", color = {r = base.r / 255, g = base.g / 255, b = base.b / 255}})
		looks[1] = {layer = layer, color = layer.color}
	else
		return nil
	end
	for i = scene.cover or 1, #scene.slots do
		local look = scene.slots[i].main
		if look and belongs_in_skybox(look) then
			looks[#looks + 1], textured = look, textured or look.layer.visual ~= "flat"
		end
	end
	return textured and looks or nil
end

---@param variants {values: number[], faces: string[]}[]
---@param values number[]
---@return string[]? faces
---@return number distance
local function nearest(variants, values)
	local best, best_distance = nil, math.huge
	for _, variant in ipairs(variants) do
		local distance = 0
		for i, value in ipairs(values) do distance = math.max(distance, math.abs(value - variant.values[i])) end
		if distance < best_distance then best, best_distance = variant.faces, distance end
	end
	return best, best_distance
end

---@return sky_layers.Skyboxes
function Skyboxes.new()
	return setmetatable({count = 0, variants = {}}, Skyboxes)
end

---@param sky table What mods have set.
---@param scene sky_layers.Scene
---@return string[]? faces Nothing if the scene needs no skybox, or the ration allows none.
function Skyboxes:faces(sky, scene)
	local looks = looks_of(sky, scene)
	if not looks then return nil end
	local own_faces = not scene.cover and looks[1].layer.textures
	if own_faces and #looks == 1 then return own_faces end

	local parts, values, tolerance = {}, {}, 0
	for i, look in ipairs(looks) do
		local layer, color = look.layer, look.color
		if curve.is_curve(layer.color) or curve.is_curve(layer.opacity) then
			color, tolerance = paint.quantize(color, curve_steps), curve_tolerance
			looks[i] = {layer = layer, color = color, frame = look.frame}
		end
		parts[i] = makeup_of(layer)
		table.insert_all(values, {color.r, color.g, color.b, color.a, look.frame or 0})
	end

	local makeup = table.concat(parts, "\n\n")
	local variants = self.variants[makeup] or {}
	local faces, distance = nearest(variants, values)
	if distance <= tolerance or #variants >= most_variants or self.count >= most_skyboxes then
		return faces or own_faces or nil
	end
	faces = composed(makeup .. "\n\n" .. table.concat(values, " "), function() return compose(looks) end)
	if not faces then return nil end
	variants[#variants + 1] = {values = values, faces = faces}
	self.variants[makeup], self.count = variants, self.count + 1
	return faces
end

return Skyboxes
