-- A cache of bounded size. It keeps two generations, so that what is in use survives when it fills up.

---@generic T
---@param capacity integer
---@return fun(key: string, compute: fun(key: string): T): T
return function(capacity)
	local young, old, count = {}, {}, 0
	return function(key, compute)
		local value = young[key]
		if value == nil then
			value = old[key]
			if value == nil then value = compute(key) or false end
			if count >= capacity then young, old, count = {}, young, 0 end
			young[key], count = value, count + 1
		end
		return value
	end
end
