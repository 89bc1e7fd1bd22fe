-- One player's layers: handles, depths and lifetimes, and which default layers mods have taken over.
local import = ...
local default_handles = import("default_handles")
local packet = import("packet")
local spec = import("spec")

---@class sky_layers.StackHost
---@field now fun(): number Seconds, on a clock that never goes back.
---@field warn fun(message: string)
---@field default_layers fun(): table<integer, sky_layers.Spec> As the legacy calls have made them.
---@field send? fun(record: string) Gets the record of each change.
---@field on_change? fun(handle: integer, entry: sky_layers.Entry?, fade: number) No entry: the layer is gone.
---@field on_reset? fun()

---@class sky_layers.Entry
---@field handle integer
---@field layer? sky_layers.Layer None for a removed default layer.
---@field bytes string
---@field changed_at number
---@field fade_in number

---@class sky_layers.Stack
---@field private host sky_layers.StackHost
---@field private entries table<integer, sky_layers.Entry> Added layers, and default ones that were replaced or removed.
---@field private last_handle integer
---@field private added_count integer
---@field private byte_count integer
---@field private next_expiry number
local Stack = {}
Stack.__index = Stack

local most_layers, most_bytes = 256, 16 * 2 ^ 20

local is_default = {}
for _, handle in pairs(default_handles) do is_default[handle] = true end

---@param fade any
---@return number
local function check_fade(fade)
	if fade == nil then return 0 end
	if not (type(fade) == "number" and fade >= 0 and fade <= 1e30) then
		error("fade: expected 0 or more seconds, got " .. (type(fade) == "number" and fade or "a " .. type(fade)), 0)
	end
	return fade
end

---@param host sky_layers.StackHost
---@return sky_layers.Stack
function Stack.new(host)
	return setmetatable({
		host = host, entries = {}, last_handle = 0, added_count = 0, byte_count = 0, next_expiry = math.huge,
	}, Stack)
end

---Sets or removes the layer under a handle.
---@private
---@param handle integer
---@param entry? sky_layers.Entry
---@param fade number
function Stack:put(handle, entry, fade)
	local old = self.entries[handle]
	local byte_count = self.byte_count - (old and #old.bytes or 0) + (entry and #entry.bytes or 0)
	if byte_count > most_bytes then error("spec.textures: a player's layers may take at most 16 MiB in all", 0) end
	self.byte_count = byte_count

	if is_default[handle] then
		self.entries[handle] = entry or {handle = handle, bytes = "", changed_at = self.host.now(), fade_in = 0}
	else
		self.entries[handle] = entry
		self.added_count = self.added_count - (old and 1 or 0) + (entry and 1 or 0)
	end
	if entry and entry.layer.lifetime then
		self.next_expiry = math.min(self.next_expiry, entry.changed_at + entry.layer.lifetime)
	end
	if self.host.on_change then self.host.on_change(handle, entry, fade) end
end

---Drops the layers whose lifetime is over. Clients do the same by themselves, so nothing is sent.
function Stack:expire()
	if self.next_expiry == math.huge then return end
	local now = self.host.now()
	if now < self.next_expiry then return end
	self.next_expiry = math.huge
	for handle, entry in pairs(self.entries) do
		local expiry = entry.changed_at + (entry.layer and entry.layer.lifetime or math.huge)
		if expiry <= now then
			self:put(handle, nil, 0)
		else
			self.next_expiry = math.min(self.next_expiry, expiry)
		end
	end
end

---@private
---@param handle any
---@return boolean
function Stack:has(handle)
	self:expire()
	local entry = self.entries[handle]
	if entry then return entry.layer ~= nil end
	return is_default[handle] == true
end

---@private
---@return number
function Stack:next_depth()
	local depth = 0
	for _, entry in pairs(self.entries) do
		if entry.layer then depth = math.max(depth, entry.layer.depth + 1) end
	end
	return depth
end

---@param given sky_layers.Spec
---@param fade? number
---@return integer handle
function Stack:add(given, fade)
	local layer, host = spec.check(given, self.host.warn), self.host
	fade = check_fade(fade)
	self:expire()
	if self.added_count >= most_layers then error("a player may have at most " .. most_layers .. " layers", 0) end
	layer.depth = layer.depth or self:next_depth()

	local handle, bytes = self.last_handle + 1, packet.encode_layer(layer)
	self:put(handle, {handle = handle, layer = layer, bytes = bytes, changed_at = host.now(), fade_in = fade}, fade)
	self.last_handle = handle
	if host.send then host.send(packet.add(handle, fade, bytes)) end
	return handle
end

---@param handle integer
---@param given sky_layers.Spec
---@param fade? number
---@return boolean found
function Stack:replace(handle, given, fade)
	local layer, host = spec.check(given, self.host.warn), self.host
	fade = check_fade(fade)
	if not self:has(handle) then return false end
	local old = self.entries[handle]
	layer.depth = layer.depth or (old and old.layer.depth or handle)

	local bytes = packet.encode_layer(layer)
	local unchanged = old and old.bytes == bytes
	if unchanged and old.layer.fallback == layer.fallback then return true end
	local entry = {handle = handle, layer = layer, bytes = bytes, changed_at = host.now(), fade_in = 0}
	if unchanged then entry.changed_at, entry.fade_in = old.changed_at, old.fade_in end
	self:put(handle, entry, fade)
	if host.send and not unchanged then host.send(packet.replace(handle, fade, bytes)) end
	return true
end

---@param handle integer
---@param fade? number
---@return boolean found
function Stack:remove(handle, fade)
	fade = check_fade(fade)
	if not self:has(handle) then return false end
	self:put(handle, nil, fade)
	if self.host.send then self.host.send(packet.remove(handle, fade)) end
	return true
end

---@param handle integer
---@return sky_layers.Spec?
function Stack:get(handle)
	if not self:has(handle) then return nil end
	local entry = self.entries[handle]
	if entry then return spec.copy(entry.layer) end
	local default = self.host.default_layers()[handle]
	return default and spec.copy(spec.check(default))
end

---@return table<integer, sky_layers.Spec>
function Stack:get_all()
	self:expire()
	local copies = {}
	for handle, default in pairs(self.host.default_layers()) do
		if not self.entries[handle] then copies[handle] = spec.copy(spec.check(default)) end
	end
	for handle, entry in pairs(self.entries) do copies[handle] = entry.layer and spec.copy(entry.layer) end
	return copies
end

function Stack:reset()
	self.entries, self.added_count, self.byte_count, self.next_expiry = {}, 0, 0, math.huge
	if self.host.on_reset then self.host.on_reset() end
	if self.host.send then self.host.send(self:snapshot()) end
end

---@return string record
function Stack:snapshot()
	self:expire()
	local now, list = self.host.now(), {}
	for handle, entry in pairs(self.entries) do
		list[#list + 1] = {handle = handle, age = now - entry.changed_at, fade = entry.fade_in, bytes = entry.bytes}
	end
	table.sort(list, function(a, b) return a.handle < b.handle end)
	return packet.snapshot(list)
end

return Stack
