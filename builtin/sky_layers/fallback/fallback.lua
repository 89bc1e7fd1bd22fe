-- Shows one stock client an approximation of its layers, with the legacy calls. See doc/server-owners.md.
local import = ...
local Fades = import("fallback/fades")
local Skyboxes = import("fallback/skyboxes")
local bodies = import("fallback/bodies")
local colors = import("fallback/colors")
local default = import("default_handles")
local packet = import("packet")
local scenes = import("fallback/scene")
local spec = import("spec")

---@class sky_layers.Fallback
---@field private player ObjectRef
---@field private legacy_state sky_layers.LegacyState
---@field private default_layers fun(): table<integer, sky_layers.Spec>
---@field private fades sky_layers.Fades
---@field private skyboxes sky_layers.Skyboxes
---@field private starts_at number
---@field private updated_at number
---@field private interval number Seconds from then until the next update.
local Fallback = {}
Fallback.__index = Fallback

local hello_wait = 0.5 -- Until its hello arrives, every client looks like a stock one.
local step_budget_us = 5000

---@param player ObjectRef
---@param legacy_state sky_layers.LegacyState
---@param default_layers fun(): table<integer, sky_layers.Spec>
---@return sky_layers.Fallback
function Fallback.new(player, legacy_state, default_layers)
	local now = core.get_server_uptime()
	return setmetatable({
		player = player, legacy_state = legacy_state, default_layers = default_layers,
		fades = Fades.new(), skyboxes = Skyboxes.new(), starts_at = now + hello_wait, updated_at = now, interval = 0,
	}, Fallback)
end

---Stock clients lack the textures that are built into Welkin, which copies of default layers may name.
---@param layer sky_layers.Layer
---@return boolean
local function is_skipped(layer)
	return layer.fallback == false or table.concat(layer.textures or {}, "^"):find("%f[%w_]welkin_") ~= nil
end

---@param handle integer
---@param entry? sky_layers.Entry
---@param fade number
function Fallback:change(handle, entry, fade)
	local share = entry and {entry = entry, weight = 1}
	if entry and handle < 0 then
		local stock = self.default_layers()[handle]
		-- The stock client draws its own default layer better than we can imitate it.
		local same = stock and packet.encode_layer(spec.check(stock)) == entry.bytes
		if same or is_skipped(entry.layer) then share.entry = nil end
	elseif entry and is_skipped(entry.layer) then
		share = nil
	end
	self.fades:start(handle, share, fade, core.get_server_uptime())
	self.interval = 0
end

function Fallback:reset()
	self.fades, self.interval = Fades.new(), 0
end

---@private
---@param sky table Changed in place.
---@param scene sky_layers.Scene
function Fallback:choose_sky(sky, scene)
	-- A regular sky draws its horizon band in front of the backmost layers.
	local is_regular = sky.type == "regular"
	if is_regular and scene.cover and scene.slots[scene.cover].depth < default.horizon
		and not scene.taken[default.horizon] and scene.slots[scene.cover].main.layer.visual == "flat" then
		scene.cover = nil
	end
	if is_regular and not scene.cover and not scene.flash and colors.fold_into_palette(sky, scene) then return end

	local faces = not scene.flash and self.skyboxes:faces(sky, scene)
	local kind = faces and "skybox" or "plain"
	colors.fold_into_base(sky, scene, kind)
	-- Other types already show as plain, and mods may tell them apart.
	if faces or is_regular or sky.textures[1] then sky.type, sky.textures = kind, faces or {} end
end

---@private
---@param clock sky_layers.Clock
function Fallback:update(clock)
	local scene = scenes.sample(self.fades, self.player, clock)
	self.updated_at, self.interval = clock.uptime, scene.interval
	if not scene.slots[1] and not next(scene.taken) then
		self.legacy_state:release()
		if not next(self.fades.by_handle) then self.interval = math.huge end
		return
	end
	local state = table.copy(self.legacy_state:get())
	local was_regular = state.sky.type == "regular"
	self:choose_sky(state.sky, scene)
	bodies.apply(state, scene, was_regular and state.sky.type ~= "regular")
	self.legacy_state:show(state)
end

---Updates the players who are due. On a busy server the rest wait for the next step, longest wait first.
---@param fallbacks sky_layers.Fallback[]
---@param clock sky_layers.Clock
function Fallback.step(fallbacks, clock)
	local due = {}
	for _, this in ipairs(fallbacks) do
		local is_stale = this.legacy_state.held and this.legacy_state.changed
		if clock.uptime >= this.starts_at and (is_stale or clock.uptime >= this.updated_at + this.interval) then
			due[#due + 1] = this
		end
	end
	table.sort(due, function(a, b) return a.updated_at < b.updated_at end)
	local deadline = core.get_us_time() + step_budget_us
	for _, this in ipairs(due) do
		this:update(clock)
		if core.get_us_time() > deadline then break end
	end
end

return Fallback
