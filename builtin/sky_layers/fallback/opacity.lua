-- Decides whether a layer hides the whole sky behind it.
local import = ...
local images = import("fallback/images")

local opacity = {}

---Whether the layer ignores its textures' alpha, or they have none.
---@param layer sky_layers.Layer
---@return boolean
local function has_solid_textures(layer)
	if layer.blending == "opaque" then return true end
	for _, texture in ipairs(layer.textures or {}) do
		if not images.is_opaque(texture) then return false end
	end
	return true
end

local fills_the_sky = {flat = true, box = true, gradient = true}

---The blendings that put the layer's colour in place of the backdrop.
opacity.replaces = {alpha_blend = true, opaque = true, alpha_test = true}

---@param look sky_layers.Look
---@return boolean
function opacity.covers(look)
	local layer = look.layer
	return look.color.a >= 0.97 and fills_the_sky[layer.visual] and opacity.replaces[layer.blending]
		and not layer.horizon_clip and has_solid_textures(layer) or false
end

return opacity
