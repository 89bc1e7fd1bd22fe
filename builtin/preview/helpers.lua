-- What Luanti adds to Lua's own libraries, and what the sandbox left out of them.
-- luacheck: ignore 121 122 142
local import = ...

vector = import("vector")

function table.copy(original)
	local copy = {}
	for key, value in pairs(original) do copy[key] = type(value) == "table" and table.copy(value) or value end
	return copy
end

function table.indexof(list, wanted)
	for index = 1, #list do
		if list[index] == wanted then return index end
	end
	return -1
end

function table.insert_all(list, more)
	return table.move(more, 1, #more, #list + 1, list)
end

function math.sign(x, tolerance)
	return math.abs(x) <= (tolerance or 0) and 0 or x > 0 and 1 or -1
end

function math.round(x)
	return math.sign(x) * math.floor(math.abs(x) + 0.5)
end

function math.hypot(x, y)
	return math.sqrt(x * x + y * y)
end

function string.trim(text)
	return text:match("^%s*(.-)%s*$")
end

function string.split(text, separator, include_empty)
	separator = separator or ","
	local parts = {}
	for part in (text .. separator):gmatch("(.-)" .. separator:gsub("%p", "%%%0")) do
		if include_empty or part ~= "" then parts[#parts + 1] = part end
	end
	return parts
end

local loadfile = loadfile

function dofile(path)
	local chunk, problem = loadfile(path)
	if not chunk then error(problem, 0) end
	return chunk()
end

-- Lua's own would run the handler where the limit on time can't stop it.
function xpcall(action, handler, ...)
	local function finish(ok, ...)
		if ok then return true, ... end
		return false, handler((...))
	end
	return finish(pcall(action, ...))
end

return true
