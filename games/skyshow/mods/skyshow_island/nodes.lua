-- The island's nodes. None can be dug.

---@param name string
---@return string
local function png(name) return ("skyshow_island_%s.png"):format(name) end

---@param name string Also names its texture, unless the definition has tiles.
---@param definition table
local function register(name, definition)
	definition.description = name:gsub("_", " "):gsub("^%l", string.upper)
	definition.tiles = definition.tiles or {png(name)}
	if definition.drawtype then definition.paramtype = "light" end
	core.register_node("skyshow_island:" .. name, definition)
end

for _, name in ipairs({"stone", "dirt", "sand", "seabed", "path", "planks", "bricks", "roof"}) do register(name, {}) end
register("grass", {tiles = {png("grass"), png("dirt"), png("grass_side")}})
register("trunk", {tiles = {png("log"), png("log"), png("bark")}})
register("lamp", {paramtype = "light", light_source = 14})
register("glowstone", {paramtype = "light", light_source = 14})

for _, name in ipairs({"leaves", "blossom", "needles"}) do
	register(name, {drawtype = "allfaces_optional", waving = 1})
end

for _, name in ipairs({"tuft", "reeds", "poppy", "daisy", "cornflower"}) do
	register(name, {drawtype = "plantlike", waving = 1, sunlight_propagates = true, walkable = false, pointable = false})
end

register("glass", {drawtype = "glasslike", sunlight_propagates = true, use_texture_alpha = "clip"})
for _, name in ipairs({"glass_rose", "glass_amber", "glass_teal"}) do
	register(name, {drawtype = "glasslike", sunlight_propagates = true, use_texture_alpha = "blend"})
end

---@param name string
---@param texture string
---@param boxes number[][] In sixteenths of a node, from its centre.
local function register_shape(name, texture, boxes)
	for _, box in ipairs(boxes) do
		for i = 1, 6 do box[i] = box[i] / 16 end
	end
	register(name, {
		drawtype = "nodebox", paramtype2 = "facedir", tiles = {png(texture)}, use_texture_alpha = "clip",
		node_box = {type = "fixed", fixed = boxes}, groups = {waterloggable = 1},
	})
end

register_shape("slab", "planks", {{-8, -8, -8, 8, 0, 8}})
register_shape("top_slab", "planks", {{-8, 0, -8, 8, 8, 8}})
register_shape("stair", "planks", {{-8, -8, -8, 8, 0, 8}, {-8, 0, 0, 8, 8, 8}})
register_shape("open_trapdoor", "trapdoor", {{-8, -8, 6, 8, 8, 8}})
register("fence", {
	drawtype = "fencelike", tiles = {png("planks")}, sunlight_propagates = true, groups = {waterloggable = 1},
})

---Registers a source, and its flowing form as <name>_flowing.
---@param name string
---@param seconds number The length of the still texture's loop.
---@param extras table Fields that both forms get.
local function register_liquid(name, seconds, extras)
	local function animated(texture, length, culled)
		return {
			name = png(texture), backface_culling = culled,
			animation = {type = "vertical_frames", aspect_w = 16, aspect_h = 16, length = length},
		}
	end
	local flowing = name .. "_flowing"
	local forms = {
		[name] = {
			drawtype = "liquid", liquidtype = "source",
			tiles = {animated(name, seconds, false), animated(name, seconds, true)},
		},
		[flowing] = {
			drawtype = "flowingliquid", liquidtype = "flowing", paramtype2 = "flowingliquid", tiles = {png(name)},
			special_tiles = {animated(flowing, seconds / 4, false), animated(flowing, seconds / 4, true)},
		},
	}
	for form, definition in pairs(forms) do
		for key, value in pairs(extras) do definition[key] = value end
		definition.walkable, definition.pointable, definition.liquid_renewable = false, false, false
		definition.liquid_alternative_source = "skyshow_island:" .. name
		definition.liquid_alternative_flowing = "skyshow_island:" .. flowing
		register(form, definition)
	end
end

register_liquid("water", 3.2, {use_texture_alpha = "blend", liquid_viscosity = 1, post_effect_color = "#1f70b070"})
register_liquid("lava", 6.4, {light_source = 13, liquid_viscosity = 7, post_effect_color = "#ff5010d0"})
