-- Paints flat layers and gradients into the six faces of a skybox.
local import = ...
local images = import("fallback/images")
local paint = import("fallback/paint")

local bake = {}

local byte, floor = paint.byte, math.floor

local face_size = 64
bake.face_size = face_size

-- For each face in the stock order: its centre, then the directions of its right and top edges.
local faces = {
	{0, 1, 0, 0, 0, -1, -1, 0, 0},
	{0, -1, 0, 0, 0, -1, 1, 0, 0},
	{1, 0, 0, 0, 0, -1, 0, 1, 0},
	{-1, 0, 0, 0, 0, 1, 0, 1, 0},
	{0, 0, -1, -1, 0, 0, 0, 1, 0},
	{0, 0, 1, 1, 0, 0, 0, 1, 0},
}

---@param layer sky_layers.Layer
---@return vector
local function direction_of(layer)
	return vector.rotate(vector.normalize(layer.gradient_vector), layer.angle)
end

---Whether a gradient can be read, and stays where it is.
---@param layer sky_layers.Layer
---@return boolean
function bake.can_bake(layer)
	local axis = layer.orbit_axis
	local moves = axis and math.abs(vector.dot(vector.normalize(axis), direction_of(layer))) < 0.99
	return not moves and images.decode(layer.textures[1]) ~= false
end

---@class sky_layers.Ramp
---@field blend function
---@field direction vector
---@field count integer
---@field smooth boolean
---@field clipped boolean
---@field [integer] number RGBA of each texel in turn, from index 0, with the last texel twice.

---@param look sky_layers.Look
---@return sky_layers.Ramp
local function ramp_of(look)
	local layer, color = look.layer, look.color
	local ramp = {
		blend = paint.blend[layer.blending], direction = {x = 0, y = 1, z = 0}, count = 1,
		smooth = layer.filter == "linear", clipped = layer.horizon_clip,
	}
	local function texel() return 1, 1, 1, 1 end
	if layer.visual == "gradient" then
		local image, frames = images.decode(layer.textures[1]), layer.frames
		local width, height = math.max(floor(image.width / frames.x), 1), math.max(floor(image.height / frames.y), 1)
		local left = floor(look.frame % frames.x * image.width / frames.x)
		local top = floor(floor(look.frame / frames.x) * image.height / frames.y)
		ramp.direction, ramp.count = direction_of(layer), width == 1 and height or width
		function texel(i)
			if width == 1 then return image.pixel(left, top + height - 1 - i) end
			return image.pixel(left + i, top + floor(height / 2))
		end
	end
	for i = 0, ramp.count do
		local r, g, b, a = texel(math.min(i, ramp.count - 1))
		if layer.blending == "opaque" then a = 1 elseif layer.blending == "alpha_test" then a = floor(a + 0.5) end
		ramp[i * 4], ramp[i * 4 + 1], ramp[i * 4 + 2], ramp[i * 4 + 3] = r * color.r, g * color.g, b * color.b, a * color.a
	end
	return ramp
end

---@param ramp sky_layers.Ramp
---@param x number
---@param y number
---@param z number
---@return number r, number g, number b, number a
local function read(ramp, x, y, z)
	local direction, count = ramp.direction, ramp.count
	local u = (x * direction.x + y * direction.y + z * direction.z + 1) / 2
	local at = math.max(0, math.min(u * count - 0.5, count - 1))
	local texel = floor(at)
	local i, k = texel * 4, ramp.smooth and at - texel or floor(at - texel + 0.5)
	local alpha = ramp.clipped and y < 0 and 0 or ramp[i + 3] + (ramp[i + 7] - ramp[i + 3]) * k
	return ramp[i] + (ramp[i + 4] - ramp[i]) * k, ramp[i + 1] + (ramp[i + 5] - ramp[i + 1]) * k,
		ramp[i + 2] + (ramp[i + 6] - ramp[i + 2]) * k, alpha
end

---@param shade fun(x: number, y: number, z: number): number, number, number, number
---@return string[] textures
local function bake_faces(shade)
	local textures, pixels = {}, {}
	for i, face in ipairs(faces) do
		for n = 0, face_size * face_size - 1 do
			-- Edge pixels lie on the cube's edges, so that neighbouring faces agree there.
			local u, v = n % face_size * 2 / (face_size - 1) - 1, 1 - floor(n / face_size) * 2 / (face_size - 1)
			local scale = 1 / math.sqrt(1 + u * u + v * v)
			local r, g, b, a = shade((face[1] + face[4] * u + face[7] * v) * scale,
				(face[2] + face[5] * u + face[8] * v) * scale, (face[3] + face[6] * u + face[9] * v) * scale)
			pixels[n + 1] = string.char(byte(r), byte(g), byte(b), byte(a))
		end
		textures[i] = "[png:" .. core.encode_base64(core.encode_png(face_size, face_size, table.concat(pixels)))
	end
	return textures
end

---@param looks sky_layers.Look[] Flat layers and gradients, back to front; the first is opaque.
---@return string[] textures
function bake.background(looks)
	local ramps = {}
	for i, look in ipairs(looks) do ramps[i] = ramp_of(look) end
	return bake_faces(function(x, y, z)
		local r, g, b = read(ramps[1], x, y, z)
		for i = 2, #ramps do
			local blend = ramps[i].blend
			local r1, g1, b1, a1 = read(ramps[i], x, y, z)
			r, g, b = blend(r, r1, a1), blend(g, g1, a1), blend(b, b1, a1)
		end
		return r, g, b, 1
	end)
end

---@param look sky_layers.Look A gradient.
---@return string[] textures With alpha, to draw over others.
function bake.overlay(look)
	local ramp = ramp_of(look)
	return bake_faces(function(x, y, z) return read(ramp, x, y, z) end)
end

return bake
