-- Stands in for the mod. Source appended to this file makes calls, and its last line returns `send()`.
-- luacheck: ignore 211
local import = ...
local packet, spec = import("packet"), import("spec")

local records = {}
local pi, rad = math.pi, math.rad

local function V(x, y, z) return {x = x, y = y, z = z} end
local function six(texture) return {texture, texture, texture, texture, texture, texture} end
local function fill(color) return "[fill:1x1:" .. color end

local function encode(given, depth)
	local layer = spec.check(given, error)
	layer.depth = layer.depth or depth or 0
	return packet.encode_layer(layer)
end

local function record(bytes) records[#records + 1] = bytes end
local function add(handle, given, fade) record(packet.add(handle, fade or 0, encode(given, handle))) end
local function replace(handle, given, fade) record(packet.replace(handle, fade or 0, encode(given, handle))) end
local function remove(handle, fade) record(packet.remove(handle, fade or 0)) end
local function snapshot(entries) record(packet.snapshot(entries or {})) end

local function clock(day, time_of_day, speed, uptime)
	record(packet.clock({day = day, time_of_day = time_of_day, speed = speed or 0, uptime = uptime or 0}))
end

local function remove_defaults()
	for _, handle in pairs(import("default_handles")) do remove(handle) end
end

local function send() return packet.join(records) end
