-- Stand-ins for the helpers in Luanti's Lua environment.
local helpers = {table = setmetatable({}, {__index = table}), vector = dofile("builtin/preview/vector.lua")}
local tables = helpers.table

function tables.copy(original)
	local copy = {}
	for key, value in pairs(original) do copy[key] = type(value) == "table" and tables.copy(value) or value end
	return copy
end

function tables.indexof(list, wanted)
	for i, value in ipairs(list) do
		if value == wanted then return i end
	end
	return -1
end

function tables.insert_all(list, more)
	for _, value in ipairs(more) do list[#list + 1] = value end
end

return helpers
