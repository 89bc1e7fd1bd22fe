-- Folds flat layers and fog into the colours of a stock sky.
local import = ...
local default = import("default_handles")
local paint = import("fallback/paint")

local colors = {}

local black = {r = 0, g = 0, b = 0}
local palettes = {"day", "dawn", "night"}

---@alias sky_layers.Pick fun(look: sky_layers.Look): sky_layers.Rgba? The colour that a look adds to some result.

local function sky_of(look)
	return look.layer.visual == "flat" and look.color or nil
end

---A regular sky has one colour for its horizon and its fog. The band is in front of the backmost layers.
local function horizon_of(look)
	return look.fog or (look.layer.depth > default.horizon and sky_of(look)) or nil
end

local function fog_of(look)
	return look.fog
end

local function fog_or_sky_of(look)
	return look.fog or sky_of(look)
end

local function indoors_of(look)
	return not look.layer.hide_indoors and fog_or_sky_of(look) or nil
end

---@param scene sky_layers.Scene
---@param pick sky_layers.Pick
---@param backdrop table A legacy colour, in 0..255.
---@param brightness number What the stock client multiplies that colour by.
---@return table color The one that shows as the layers over that backdrop, or comes nearest.
---@return number shortfall How much too dark it shows, in 0..1.
local function fold(scene, pick, backdrop, brightness)
	local scale = brightness / 255
	local r, g, b = backdrop.r * scale, backdrop.g * scale, backdrop.b * scale
	local touched = false
	for _, slot in ipairs(scene.slots) do
		local r0, g0, b0 = r, g, b
		for _, look in ipairs(slot.looks) do
			local color = pick(look)
			if color and color.a > 0 then
				local blend, weight = paint.blend[look.layer.blending], look.weight
				r = r + (blend(r0, color.r, color.a) - r0) * weight
				g = g + (blend(g0, color.g, color.a) - g0) * weight
				b = b + (blend(b0, color.b, color.a) - b0) * weight
				touched = true
			end
		end
	end
	if not touched then return backdrop, 0 end
	local byte = paint.byte
	return {r = byte(r / brightness), g = byte(g / brightness), b = byte(b / brightness), a = 255},
		math.max(r, g, b) - brightness
end

---@param brightness number
---@return string
local function palette_at(brightness)
	if brightness < 0.13 then return "night" end
	return brightness >= 0.2 and brightness < 0.35 and "dawn" or "day"
end

---Changes a regular sky's palette, unless that can't show the layers: at night it can't be bright.
---@param sky table
---@param scene sky_layers.Scene
---@return boolean changed
function colors.fold_into_palette(sky, scene)
	local brightness = math.max(scene.inputs.brightness, 1 / 255)
	local old, new = sky.sky_color, table.copy(sky.sky_color)
	for _, name in ipairs(palettes) do
		local top, horizon = name .. "_sky", name .. "_horizon"
		local shortfall
		new[top], shortfall = fold(scene, sky_of, scene.taken[default.sky] and black or old[top], brightness)
		if shortfall > 0.05 and name == palette_at(brightness) then return false end
		new[horizon] = scene.taken[default.horizon] and new[top] or fold(scene, horizon_of, old[horizon], brightness)
	end
	new.indoors = fold(scene, indoors_of, old.indoors, 1)
	sky.sky_color = new
	return true
end

---Sets the one colour of a plain sky, or the fog of a skybox.
---@param sky table
---@param scene sky_layers.Scene
---@param kind "plain"|"skybox"
function colors.fold_into_base(sky, scene, kind)
	local top, horizon, brightness = sky.base_color, sky.base_color, 1
	if sky.type == "regular" then
		brightness = scene.inputs.brightness
		local name = palette_at(brightness)
		top, horizon = sky.sky_color[name .. "_sky"], sky.sky_color[name .. "_horizon"]
	end
	local function shown(color)
		if scene.taken[default.sky] then color = black end
		local scale = brightness / 255
		return {r = paint.byte(color.r * scale), g = paint.byte(color.g * scale), b = paint.byte(color.b * scale), a = 255}
	end
	if sky.type == "regular" or scene.taken[default.sky] then top, horizon = shown(top), shown(horizon) end

	if kind == "skybox" then
		sky.base_color = fold(scene, fog_or_sky_of, horizon, 1)
		return
	end
	-- Where a box can't be shown, its fog is the best colour there is.
	local cover = scene.cover and scene.slots[scene.cover].main
	sky.base_color = fold(scene, cover and cover.layer.visual ~= "flat" and fog_or_sky_of or sky_of, top, 1)
	local fog = fold(scene, fog_of, horizon, 1)
	if fog ~= horizon and sky.fog and sky.fog.fog_color and sky.fog.fog_color.a == 0 then sky.fog.fog_color = fog end
end

return colors
