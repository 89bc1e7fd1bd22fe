-- Turns a run of flat layers, gradients and boxes into the six texture strings of one skybox.
local import = ...
local bake = import("fallback/bake")
local images = import("fallback/images")
local opacity = import("fallback/opacity")
local paint = import("fallback/paint")

local longest_texture = 65535

---The faces of the backmost looks.
---@param looks sky_layers.Look[]
---@return string[] faces
---@return integer used How many looks they show.
local function background(looks)
	local run, has_gradient = {}, false
	for i, look in ipairs(looks) do
		if look.layer.visual == "box" then break end
		run[i], has_gradient = look, has_gradient or look.layer.visual == "gradient"
	end
	if has_gradient then return bake.background(run), #run end

	local faces, first = {}, looks[1]
	local color = {r = first.color.r, g = first.color.g, b = first.color.b, a = 1}
	for i = 1, 6 do
		faces[i] = first.layer.visual == "box" and paint.texture(first.layer.textures[i], first.layer, color, first.frame)
			or "[combine:1x1^[noalpha" .. paint.flat("opaque", color)
	end
	return faces, 1
end

---@param looks sky_layers.Look[]
---@return integer size That of the largest face among them.
local function face_size(looks)
	local size = 1
	for _, look in ipairs(looks) do
		local layer = look.layer
		if layer.visual == "gradient" then size = math.max(size, bake.face_size) end
		if layer.visual == "box" then
			local width, height = images.common_size(layer.textures)
			size = math.max(size, math.ceil(width / layer.frames.x), math.ceil(height / layer.frames.y))
		end
	end
	return size
end

---What to append to each face to draw a look over it. Texture modifiers can only blend images by alpha.
---@param look sky_layers.Look
---@param size integer
---@return string[]?
local function overlay(look, size)
	local layer, suffixes = look.layer, {}
	if layer.visual ~= "flat" and not opacity.replaces[layer.blending] then return nil end
	local baked = layer.visual == "gradient" and bake.overlay(look)
	for i = 1, 6 do
		suffixes[i] = layer.visual == "flat" and paint.flat(layer.blending, look.color)
			or paint.over(baked and baked[i] or paint.texture(layer.textures[i], layer, look.color, look.frame), size, size)
	end
	return suffixes
end

---@param faces string[]
---@param suffixes string[]
---@return string[]? faces Nothing if one would be too long to send.
local function append(faces, suffixes)
	local joined = {}
	for i = 1, 6 do
		joined[i] = faces[i] .. (suffixes[i] or "")
		if #joined[i] > longest_texture then return nil end
	end
	return joined
end

---@param looks sky_layers.Look[] Back to front; the first is opaque.
---@return string[]? faces
return function(looks)
	local faces, used = background(looks)
	if not append(faces, {}) then return nil end
	local size = face_size(looks)
	for i = used + 1, #looks do
		local suffixes = overlay(looks[i], size)
		faces = suffixes and append(faces, suffixes) or faces
	end
	return faces
end
