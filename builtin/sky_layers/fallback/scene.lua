-- A player's layers at one moment: sampled, and in drawing order.
local import = ...
local inputs = import("fallback/inputs")
local opacity = import("fallback/opacity")
local sample = import("fallback/sample")

---@class sky_layers.Look
---@field layer sky_layers.Layer
---@field weight number Its share of a fade.
---@field color sky_layers.Rgba Opacity included.
---@field fog? sky_layers.Rgba Likewise.
---@field size? number The width.
---@field frame? integer

---@class sky_layers.Slot
---@field handle integer
---@field depth number
---@field looks sky_layers.Look[] More than one during a fade.
---@field main? sky_layers.Look The one that shows most, once the slot is at least half faded in.

---@class sky_layers.Scene
---@field slots sky_layers.Slot[] Back to front.
---@field inputs table<string, number>
---@field taken table<integer, true> The default layers that mods have replaced or removed.
---@field cover? integer The index of the foremost slot that hides all behind it.
---@field flash boolean Whether a layer that is too brief for the stock sky's easing is showing.
---@field interval number Seconds until the scene is worth sampling again.

local scene = {}

local longest_flash = 2
local intervals = {flash = 0, fade = 0.2, still = 0.5}

---@param color sky_layers.Rgba
---@param alpha number
---@return sky_layers.Rgba
local function faded(color, alpha)
	return alpha == 1 and color or {r = color.r, g = color.g, b = color.b, a = color.a * alpha}
end

---@param share sky_layers.Share
---@param values table<string, number>
---@param clock sky_layers.Clock
---@return sky_layers.Look
local function look_of(share, values, clock)
	local layer = share.entry.layer
	inputs.set_layer(values, share.entry, clock)
	local alpha = sample(layer.opacity, values)
	local color = faded(sample(layer.color, values), alpha)
	local size = sample(layer.size, values)
	return {
		layer = layer,
		weight = share.weight,
		color = color,
		fog = layer.fog == true and color or layer.fog and faded(sample(layer.fog, values), alpha),
		size = type(size) == "table" and size.x or size,
		frame = layer.frame and math.floor(sample(layer.frame, values)) % (layer.frames.x * layer.frames.y),
	}
end

---@param layer sky_layers.Layer
---@return boolean
function scene.is_flash(layer)
	return (layer.lifetime or math.huge) <= longest_flash
end

---@param a sky_layers.Slot
---@param b sky_layers.Slot
---@return boolean
local function is_behind(a, b)
	return a.depth < b.depth or (a.depth == b.depth and a.handle < b.handle)
end

---@param result sky_layers.Scene
---@param handle integer
---@param shares sky_layers.Share[]
---@param clock sky_layers.Clock
local function add_slot(result, handle, shares, clock)
	local looks, main, weight, stock_weight = {}, nil, 0, 0
	for _, share in ipairs(shares) do
		if share.entry then
			local look = look_of(share, result.inputs, clock)
			looks[#looks + 1], weight = look, weight + look.weight
			if not main or look.weight >= main.weight then main = look end
			if scene.is_flash(look.layer) then
				result.interval = intervals.flash
				result.flash = result.flash or (look.layer.visual == "flat" and look.color.a * look.weight > 0.1)
			end
		else
			stock_weight = stock_weight + share.weight
		end
	end
	if handle < 0 and stock_weight < 0.5 then result.taken[handle] = true end
	if main then
		local slot = {handle = handle, depth = main.layer.depth, looks = looks, main = weight >= 0.5 and main or nil}
		result.slots[#result.slots + 1] = slot
	end
end

---@param fades sky_layers.Fades
---@param player ObjectRef
---@param clock sky_layers.Clock
---@return sky_layers.Scene
function scene.sample(fades, player, clock)
	local result = {
		slots = {}, inputs = inputs.of_player(player, clock), taken = {}, flash = false, interval = intervals.still,
	}
	for handle in pairs(fades.by_handle) do
		local shares, running = fades:shares(handle, clock.uptime)
		if running then result.interval = math.min(result.interval, intervals.fade) end
		add_slot(result, handle, shares, clock)
	end
	table.sort(result.slots, is_behind)
	for i = #result.slots, 1, -1 do
		local main = result.slots[i].main
		if main and opacity.covers(main) then
			result.cover = i
			break
		end
	end
	return result
end

return scene
