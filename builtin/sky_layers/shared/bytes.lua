-- Big-endian numbers as strings. Lua 5.1 has no string.pack, and mod security hides the FFI.
local char, floor, frexp, ldexp = string.char, math.floor, math.frexp, math.ldexp

local bytes = {}

---@param n integer
---@return string
function bytes.u16(n)
	return char(floor(n / 256), n % 256)
end

---A negative number gets its two's complement, so this writes an s32 too.
---@param n integer
---@return string
function bytes.u32(n)
	return char(floor(n / 2 ^ 24) % 256, floor(n / 2 ^ 16) % 256, floor(n / 256) % 256, n % 256)
end
local u32 = bytes.u32

---@param n integer
---@return string
function bytes.u64(n)
	return u32(floor(n / 2 ^ 32)) .. u32(n % 2 ^ 32)
end

---Rounds to the nearest value; one too small for a normal float becomes zero.
---@param n number Finite, and within the range of a float.
---@return string
function bytes.f32(n)
	local fraction, exponent = frexp(n < 0 and -n or n)
	if fraction == 0 or exponent < -125 then return "\0\0\0\0" end
	-- The mantissa's leading bit, and any carry from rounding, add to the exponent.
	return u32((n < 0 and 2 ^ 31 or 0) + (exponent + 125) * 2 ^ 23 + floor(fraction * 2 ^ 24 + 0.5))
end

---A value too small for a normal double becomes zero.
---@param n number Finite.
---@return string
function bytes.f64(n)
	local fraction, exponent = frexp(n < 0 and -n or n)
	if fraction == 0 or exponent < -1021 then return "\0\0\0\0\0\0\0\0" end
	local mantissa = ldexp(fraction, 53)
	local high = (n < 0 and 2 ^ 31 or 0) + (exponent + 1021) * 2 ^ 20 + floor(mantissa / 2 ^ 32)
	return u32(high) .. u32(mantissa % 2 ^ 32)
end

---@param text string
---@return string
function bytes.string(text)
	return u32(#text) .. text
end

return bytes
