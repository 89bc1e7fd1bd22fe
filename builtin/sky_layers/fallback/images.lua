-- What the server can tell about a texture string, without the client's modifier language.
local import = ...
local memo = import("fallback/memo")
local png = import("fallback/png")
local textures = import("server/textures")

local images = {}

local opaque_memo, size_memo, decoded_memo = memo(1024), memo(1024), memo(32)
local guessed_size, largest_size = 256, 2048

---@param name string A file name, or an embedded `[png:` image.
---@return string
local function contents_of(name)
	local embedded = name:match("^%[png:([%w+/=]*)$")
	return embedded and core.decode_base64(embedded) or textures.read(name) or ""
end

local keeps_opacity = {transform = true, resize = true, multiply = true, colorize = true, brighten = true, sheet = true}

---@param texture string
---@return boolean
local function is_opaque(texture)
	local base, rest = texture:match("^([^^]*)(.*)$")
	for modifier in rest:gmatch("%^%[(%l+)") do
		if not keeps_opacity[modifier] then return false end
	end
	return base:find("%.jpe?g$") ~= nil or png.is_opaque(contents_of(base))
end

---Whether the texture is sure to have no transparency.
---@param texture string
---@return boolean
function images.is_opaque(texture)
	return opaque_memo(texture, is_opaque)
end

---@param file string
---@return integer? width
---@return integer? height
local function jpeg_size(file)
	local at = 3
	while file:byte(at) == 0xff and at + 8 <= #file do
		local marker, length_high, length_low, _, y_high, y_low, x_high, x_low = file:byte(at + 1, at + 8)
		if marker >= 0xc0 and marker <= 0xc2 then return x_high * 256 + x_low, y_high * 256 + y_low end
		at = at + 2 + length_high * 256 + length_low
	end
	return nil
end

---@param texture string
---@return {x: integer, y: integer}
local function size_of(texture)
	local file = contents_of(texture:match("^[^^]*"))
	local width, height = (file:sub(1, 2) == "\255\216" and jpeg_size or png.size)(file)
	return {x = width or guessed_size, y = height or guessed_size}
end

---The least size that holds the first image of each texture; a guess for one that can't be read.
---@param list string[]
---@return integer width
---@return integer height
function images.common_size(list)
	local width, height = 1, 1
	for _, texture in ipairs(list) do
		local size = size_memo(texture, size_of)
		width, height = math.max(width, size.x), math.max(height, size.y)
	end
	return math.min(width, largest_size), math.min(height, largest_size)
end

---The pixels of a PNG with no modifiers.
---@param texture string
---@return sky_layers.Image|false
function images.decode(texture)
	return decoded_memo(texture, function() return png.decode(contents_of(texture)) end)
end

return images
