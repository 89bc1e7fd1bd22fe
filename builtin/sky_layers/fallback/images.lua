-- What the server can tell about a texture string, without the client's modifier language.
local import = ...
local memo = import("fallback/memo")
local png = import("fallback/png")
local textures = import("server/textures")

local images = {}

local opaque_memo, decoded_memo = memo(4096), memo(32)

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

---The pixels of a PNG with no modifiers.
---@param texture string
---@return sky_layers.Image|false
function images.decode(texture)
	return decoded_memo(texture, function() return png.decode(contents_of(texture)) end)
end

return images
