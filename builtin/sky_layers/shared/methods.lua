-- The calls that mods make on a player, for whichever host owns the players' stacks.
local import = ...
local Stack = import("stack")

local operations = {
	add_sky_layer = Stack.add,
	replace_sky_layer = Stack.replace,
	remove_sky_layer = Stack.remove,
	get_sky_layer = Stack.get,
	get_sky_layers = Stack.get_all,
	reset_sky_layers = Stack.reset,
}

---Adds the calls to `methods`. They return nil on an object with no stack, and their errors point at the caller's line.
---@param methods table
---@param stack_of fun(object: any): sky_layers.Stack?
return function(methods, stack_of)
	for name, operation in pairs(operations) do
		methods[name] = function(object, ...)
			local stack = stack_of(object)
			if not stack then
				if type(object) == "userdata" then return nil end
				error(name .. ": expected a player; call it with a colon, as player:" .. name .. "(...)", 2)
			end
			local ok, result = pcall(operation, stack, ...)
			if not ok then error(name .. ": " .. tostring(result), 2) end
			return result
		end
	end
end
