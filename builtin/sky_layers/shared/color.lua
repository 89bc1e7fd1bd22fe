-- Colours in a spec: a ColorString, an ARGB integer, or a table in 0..1.
local import = ...
local f32 = import("bytes").f32
local names = import("color_names")

local floor = math.floor

---@class sky_layers.Rgba
---@field r number
---@field g number
---@field b number
---@field a number

---@class sky_layers.ColorType: sky_layers.Type
local color = {}

---@param rgb integer
---@param alpha integer
---@return sky_layers.Rgba
local function from_bytes(rgb, alpha)
	return {r = floor(rgb / 65536) % 256 / 255, g = floor(rgb / 256) % 256 / 255, b = rgb % 256 / 255, a = alpha / 255}
end

---Reads #RGB, #RGBA, #RRGGBB, #RRGGBBAA, name, name#A and name#AA.
---@param text string
---@return sky_layers.Rgba?
function color.parse(text)
	local name, digits = text:match("^(%a*)#(%x*)$")
	if name == "" then
		if #digits == 3 or #digits == 4 then digits = digits:gsub(".", "%0%0") end
		if #digits == 6 then return from_bytes(tonumber(digits, 16), 255) end
		if #digits == 8 then return from_bytes(tonumber(digits:sub(1, 6), 16), tonumber(digits:sub(7), 16)) end
		return nil
	end
	local rgb = names[(name or text):lower()]
	digits = digits or ""
	if not rgb or #digits > 2 then return nil end
	return from_bytes(rgb, digits == "" and 255 or tonumber(digits, 16) * (#digits == 1 and 17 or 1))
end

local component = {
	check = function(value, checker)
		if not (type(value) == "number" and value >= 0 and value <= 1) then
			checker:expected('a number in 0..1 (colour tables are not 0..255: divide by 255, or use "#rrggbb")', value)
		end
		return value
	end,
}
local components = {r = true, g = true, b = true, a = true}

function color.check(value, checker)
	if type(value) == "table" then
		checker:warn_of_unknown_keys(value, components)
		return {
			r = checker:check("r", component, value.r),
			g = checker:check("g", component, value.g),
			b = checker:check("b", component, value.b),
			a = value.a == nil and 1 or checker:check("a", component, value.a),
		}
	end
	if type(value) == "number" and value >= 0 and value <= 0xffffffff and value % 1 == 0 then
		return from_bytes(value, value <= 0xffffff and 255 or floor(value / 2 ^ 24))
	end
	return type(value) == "string" and color.parse(value)
		or checker:expected("a ColorString, an ARGB integer or {r =, g =, b =, a =}", value)
end

function color.encode(c)
	return f32(c.r) .. f32(c.g) .. f32(c.b) .. f32(c.a)
end

return color
