-- Writes the layers, records and packets of doc/sky-packets.md.
local import = ...
local bytes = import("bytes")
local fields = import("fields")

local char, concat = string.char, table.concat
local f32, f64, u32 = bytes.f32, bytes.f64, bytes.u32

local packet = {format = 1}

local most_layer_bytes = 512 * 1024

---@param tag integer
---@param body string
---@return string
local function tagged(tag, body)
	return char(tag) .. u32(#body) .. body
end

---Most fields of most layers are at their defaults, so those are encoded only once.
---@type table<sky_layers.Field, string>
local encoded_defaults = {}
for _, field in ipairs(fields.list) do
	if field.tag and field.default ~= nil and type(field.default) ~= "function" then
		encoded_defaults[field] = tagged(field.tag, field.type.encode(field.default))
	end
end

---@param layer sky_layers.Layer With a depth.
---@return string
function packet.encode_layer(layer)
	assert(layer.depth, "a layer needs a depth before it is encoded")
	local parts = {}
	for _, field in ipairs(fields.list) do
		local value = layer[field.name]
		if value ~= nil and field.tag then
			parts[#parts + 1] = value == field.default and encoded_defaults[field]
				or tagged(field.tag, field.type.encode(value))
		end
	end
	local encoded = concat(parts)
	if #encoded > most_layer_bytes then
		error(("spec.textures: a layer may take at most %d bytes, got %d"):format(most_layer_bytes, #encoded), 0)
	end
	return encoded
end

---@param entries {handle: integer, age: number, fade: number, bytes: string}[] Empty bytes: a removed default layer.
---@return string record
function packet.snapshot(entries)
	local parts = {bytes.u16(#entries)}
	for i, entry in ipairs(entries) do
		parts[i + 1] = u32(entry.handle) .. f64(entry.age) .. f32(entry.fade) .. bytes.string(entry.bytes)
	end
	return tagged(1, concat(parts))
end

---@param handle integer
---@param fade number
---@param layer_bytes string
---@return string record
function packet.add(handle, fade, layer_bytes)
	return tagged(2, u32(handle) .. f32(fade) .. u32(#layer_bytes) .. layer_bytes)
end

---@param handle integer
---@param fade number
---@param layer_bytes string
---@return string record
function packet.replace(handle, fade, layer_bytes)
	return tagged(3, u32(handle) .. f32(fade) .. u32(#layer_bytes) .. layer_bytes)
end

---@param handle integer
---@param fade number
---@return string record
function packet.remove(handle, fade)
	return tagged(4, u32(handle) .. f32(fade))
end

---@class sky_layers.Clock
---@field day integer
---@field time_of_day number
---@field speed number
---@field uptime number Seconds since the server started.

---@param clock sky_layers.Clock
---@return string record
function packet.clock(clock)
	return tagged(5, f64(clock.day) .. f64(clock.time_of_day) .. f64(clock.speed) .. f64(clock.uptime))
end

---@param id integer The object's.
---@param kind integer 0 for its own light, 1 for that of what it holds.
---@param light_bytes string Empty for none.
---@return string record
function packet.object_light(id, kind, light_bytes)
	return tagged(6, bytes.u16(id) .. char(kind) .. light_bytes)
end

---@param name string
---@param light_bytes string
---@return string record
function packet.item_light(name, light_bytes)
	return tagged(7, bytes.u16(#name) .. name .. light_bytes)
end

packet.lights_off = tagged(8, "")

---@param records string[]
---@return string packet
function packet.join(records)
	return char(packet.format) .. concat(records)
end

return packet
