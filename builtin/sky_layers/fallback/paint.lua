-- Blending, on numbers and as texture modifiers.
local paint = {}

local floor, min, max = math.floor, math.min, math.max

local function replace(backdrop, value, alpha) return backdrop + (value - backdrop) * alpha end

---One channel of a layer over one channel of its backdrop, by the name of the blending.
---@type table<string, fun(backdrop: number, value: number, alpha: number): number>
paint.blend = {
	alpha_blend = replace,
	opaque = replace,
	alpha_test = replace,
	additive = function(backdrop, value, alpha) return min(backdrop + value * alpha, 1) end,
	subtract = function(backdrop, value, alpha) return max(backdrop - value * alpha, 0) end,
	multiply = function(backdrop, value, alpha) return backdrop * (1 + (value - 1) * alpha) end,
	screen = function(backdrop, value, alpha) return backdrop + (1 - backdrop) * value * alpha end,
}

---@param value number Clamped to 0..1.
---@return integer
function paint.byte(value)
	return floor(max(0, min(value, 1)) * 255 + 0.5)
end
local byte = paint.byte

---@param r number
---@param g number
---@param b number
---@return string
function paint.hex(r, g, b)
	return ("#%02x%02x%02x"):format(byte(r), byte(g), byte(b))
end
local hex = paint.hex

---Rounds a colour to `steps` steps a channel, so that a changing one makes few distinct textures.
---@param color sky_layers.Rgba
---@param steps integer
---@return sky_layers.Rgba
function paint.quantize(color, steps)
	local rounded = {}
	for key, value in pairs(color) do rounded[key] = floor(value * steps + 0.5) / steps end
	return rounded
end

---The texture of a look: its frame of the sheet, times its colour.
---@param texture string
---@param layer sky_layers.Layer
---@param color sky_layers.Rgba
---@param frame integer
---@return string
function paint.texture(texture, layer, color, frame)
	local columns, rows = layer.frames.x, layer.frames.y
	if columns * rows > 1 then
		texture = ("%s^[sheet:%dx%d:%d,%d"):format(texture, columns, rows, frame % columns, floor(frame / columns))
	end
	if layer.blending == "opaque" then texture = texture .. "^[noalpha" end
	local tint = hex(color.r, color.g, color.b)
	if tint ~= "#ffffff" then texture = texture .. "^[multiply:" .. tint end
	if byte(color.a) < 255 then texture = texture .. "^[opacity:" .. byte(color.a) end
	return texture
end

---The modifiers that draw one texture over another. The client matches their sizes only for a bare file name.
---@param texture string
---@param width integer
---@param height integer
---@return string
function paint.over(texture, width, height)
	if not texture:find("[%[^]") then return "^" .. texture end
	local resize = ("^[resize:%dx%d"):format(width, height)
	return resize .. "^(" .. texture .. resize .. ")"
end

---The modifiers that draw a flat colour over a texture. None adds or subtracts, so those screen and multiply.
---@param blending string
---@param color sky_layers.Rgba
---@return string
function paint.flat(blending, color)
	local r, g, b, a = color.r, color.g, color.b, color.a
	if blending == "multiply" then
		return "^[multiply:" .. hex(1 + (r - 1) * a, 1 + (g - 1) * a, 1 + (b - 1) * a)
	elseif blending == "subtract" then
		return "^[multiply:" .. hex(1 - r * a, 1 - g * a, 1 - b * a)
	elseif blending == "additive" or blending == "screen" then
		return "^[invert:rgb^[multiply:" .. hex(1 - r * a, 1 - g * a, 1 - b * a) .. "^[invert:rgb"
	end
	return "^[colorize:" .. hex(r, g, b) .. ":" .. byte(a)
end

return paint
