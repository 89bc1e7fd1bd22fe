-- The plain kinds of value in a spec: how each is checked, and how it is written in a packet.
local import = ...
local bytes = import("bytes")

local char, f32 = string.char, bytes.f32

---@class sky_layers.Type
---@field check fun(value: any, checker: sky_layers.Checker): any Returns the normalised value, which shares no table.
---@field encode fun(value: any): string Takes a normalised value.

local types = {}

local largest = 1e30 -- Leaves room for sums and differences in a float.

---@param low number
---@param high number
---@param what string
---@param encode? fun(n: number): string
---@return sky_layers.Type
local function range(low, high, what, encode)
	return {
		check = function(value, checker)
			if not (type(value) == "number" and value >= low and value <= high) then checker:expected(what, value) end
			return value
		end,
		encode = encode or f32,
	}
end
types.range = range

types.number = range(-largest, largest, "a finite number")
types.double = range(-largest, largest, "a finite number", bytes.f64)
types.non_negative = range(0, largest, "a number of 0 or more")
types.positive = range(1 / largest, largest, "a number above 0")
types.fraction = range(0, 1, "a number in 0..1")
types.double_fraction = range(0, 1, "a number in 0..1", bytes.f64)

---@param low integer
---@param high integer
---@param encode fun(n: integer): string
---@return sky_layers.Type
function types.integer(low, high, encode)
	local what = ("an integer in %.0f..%.0f"):format(low, high)
	return {
		check = function(value, checker)
			if not (type(value) == "number" and value >= low and value <= high and value % 1 == 0) then
				checker:expected(what, value)
			end
			return value
		end,
		encode = encode,
	}
end

---@type sky_layers.Type
types.boolean = {
	check = function(value, checker)
		if type(value) ~= "boolean" then checker:expected("true or false", value) end
		return value
	end,
	encode = function(value) return value and "\1" or "\0" end,
}

---One of `names`, written as its index.
---@param names string[]
---@param first_code? integer 0 by default.
---@return sky_layers.Type
function types.enum(names, first_code)
	local codes = {}
	for i, name in ipairs(names) do codes[name] = char(i - 1 + (first_code or 0)) end
	local what = 'one of "' .. table.concat(names, '", "') .. '"'
	return {
		check = function(value, checker)
			if not codes[value] then checker:expected(what, value) end
			return value
		end,
		encode = function(value) return codes[value] end,
	}
end

---A file name or a texture string.
---@type sky_layers.Type
types.media = {
	check = function(value, checker)
		if type(value) ~= "string" then checker:expected("a string", value) end
		if #value > 65535 then checker:expected("at most 65535 bytes", #value) end
		return value
	end,
	encode = bytes.string,
}

---@param item sky_layers.Type
---@param most integer
---@return sky_layers.Type
function types.list(item, most)
	return {
		check = function(value, checker)
			if type(value) ~= "table" then checker:expected("a list", value) end
			local list = {}
			-- Counting keys, rather than trusting #value, finds holes and stray names.
			for _ in pairs(value) do
				local i = #list + 1
				if i > most then checker:fail("expected at most " .. most .. " entries") end
				list[i] = checker:check(i, item, value[i])
			end
			return list
		end,
		encode = function(list)
			local parts = {bytes.u16(#list)}
			for i = 1, #list do parts[i + 1] = item.encode(list[i]) end
			return table.concat(parts)
		end,
	}
end

---@type sky_layers.Type
types.vector = {
	check = function(value, checker)
		if type(value) ~= "table" then checker:expected("a vector", value) end
		return {
			x = checker:check("x", types.number, value.x),
			y = checker:check("y", types.number, value.y),
			z = checker:check("z", types.number, value.z),
		}
	end,
	encode = function(v) return f32(v.x) .. f32(v.y) .. f32(v.z) end,
}

---@type sky_layers.Type
types.direction = {
	check = function(value, checker)
		local v = types.vector.check(value, checker)
		local squared_length = v.x * v.x + v.y * v.y + v.z * v.z
		if squared_length < 1 / largest or squared_length > largest then
			checker:expected("a direction, whose length is not zero or huge", math.sqrt(squared_length))
		end
		return v
	end,
	encode = types.vector.encode,
}

---`{x = a, y = b}` or `{a, b}`.
---@param item sky_layers.Type
---@return sky_layers.Type
function types.pair(item)
	return {
		check = function(value, checker)
			if type(value) ~= "table" then checker:expected("{x, y}", value) end
			return {x = checker:check("x", item, value.x or value[1]), y = checker:check("y", item, value.y or value[2])}
		end,
		encode = function(pair) return item.encode(pair.x) .. item.encode(pair.y) end,
	}
end

local extent = types.pair(types.non_negative)

---A pair, or one number for both.
---@type sky_layers.Type
types.size = {
	check = function(value, checker)
		return (type(value) == "table" and extent or types.non_negative).check(value, checker)
	end,
	encode = function(size) return type(size) == "table" and extent.encode(size) or f32(size):rep(2) end,
}

local animation_keys = {min_frame = true, max_frame = true, speed = true}

---@type sky_layers.Type
types.animation = {
	check = function(value, checker)
		if type(value) ~= "table" then checker:expected("{min_frame, max_frame, speed}", value) end
		if value[1] == nil then checker:warn_of_unknown_keys(value, animation_keys) end
		local first = checker:check("min_frame", types.non_negative, value.min_frame or value[1] or 0)
		local last = checker:check("max_frame", types.non_negative, value.max_frame or value[2])
		if last < first then checker:expected("a max_frame of at least min_frame", last) end
		local speed = checker:check("speed", types.number, value.speed or value[3] or 15)
		return {min_frame = first, max_frame = last, speed = speed}
	end,
	encode = function(a) return f32(a.min_frame) .. f32(a.max_frame) .. f32(a.speed) end,
}

return types
