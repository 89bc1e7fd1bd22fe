-- Reads packets as doc/sky-packets.md describes them, sharing no code with the mod.
local ffi = require("ffi")

local decode = {}

local function reader(bytes)
	local at, read = 1, {}
	function read.bytes(count)
		assert(at + count - 1 <= #bytes, "truncated")
		at = at + count
		return bytes:sub(at - count, at - 1)
	end
	function read.done() return at > #bytes end
	for name, c_type in pairs({u8 = "uint8_t", u16 = "uint16_t", u32 = "uint32_t", s32 = "int32_t", f32 = "float",
		f64 = "double"}) do
		read[name] = function()
			local value, size = ffi.new(c_type .. "[1]"), ffi.sizeof(c_type)
			local raw = read.bytes(size)
			ffi.copy(value, ffi.abi("le") and raw:reverse() or raw, size)
			return value[0]
		end
	end
	function read.string() return read.bytes(read.u32()) end
	return read
end
decode.reader = reader

-- A layer's values by tag, as bytes.
function decode.fields(layer)
	local read, fields = reader(layer), {}
	while not read.done() do
		local tag = read.u8()
		fields[tag] = read.string()
	end
	return fields
end

local function layer_change(kind)
	return function(read) return {kind = kind, handle = read.s32(), fade = read.f32(), layer = read.string()} end
end

local function light(read)
	return not read.done() and {
		level = read.f32(), color = {read.f32(), read.f32(), read.f32()}, radius = read.f32(),
		water_sensitive = read.u8() == 1, to = {read.f32(), read.f32(), read.f32()},
	} or nil
end

local bodies = {
	function(read)
		local record = {kind = "snapshot"}
		for i = 1, read.u16() do
			record[i] = {handle = read.s32(), age = read.f64(), fade = read.f32(), layer = read.string()}
		end
		return record
	end,
	layer_change("add"),
	layer_change("replace"),
	function(read) return {kind = "remove", handle = read.s32(), fade = read.f32()} end,
	function(read)
		return {kind = "clock", day = read.f64(), time = read.f64(), speed = read.f64(), uptime = read.f64()}
	end,
	function(read) return {kind = "object_light", id = read.u16(), held = read.u8() == 1, light = light(read)} end,
	function(read) return {kind = "item_light", name = read.bytes(read.u16()), light = light(read)} end,
	function() return {kind = "lights_off"} end,
}

-- Takes the packets that a client has received, each as a list of records.
function decode.packets(client)
	local packets, pending = {}, ""
	for _, piece in ipairs(client.pieces) do
		assert(piece:sub(1, 4) == "\137SKY")
		pending = pending .. piece:sub(6)
		if piece:byte(5) == 0 then
			local read, records = reader(pending), {}
			assert(read.u8() == 1)
			while not read.done() do
				local read_body, body = bodies[read.u8()], reader(read.string())
				records[#records + 1] = read_body(body)
				assert(body.done())
			end
			packets[#packets + 1], pending = records, ""
		end
	end
	assert(pending == "" and client.hud_count == 0)
	client.pieces = {}
	return packets
end

-- Takes the records that a client has received, of one kind or else of all but "clock".
function decode.records(client, kind)
	local records = {}
	for _, packet in ipairs(decode.packets(client)) do
		for _, record in ipairs(packet) do
			if record.kind == kind or (not kind and record.kind ~= "clock") then records[#records + 1] = record end
		end
	end
	return records
end

return decode
