local expect = {}

local function difference(actual, expected, tolerance, path)
	if type(actual) == "table" and type(expected) == "table" then
		for _, side in ipairs({actual, expected}) do
			for key in pairs(side) do
				local found = difference(actual[key], expected[key], tolerance, path .. "." .. tostring(key))
				if found then return found end
			end
		end
		return nil
	end
	local numbers = type(actual) == "number" and type(expected) == "number"
	if actual == expected or (numbers and math.abs(actual - expected) <= tolerance) then return nil end
	return ("%s is %q, not %q"):format(path, tostring(actual):sub(1, 300), tostring(expected):sub(1, 300))
end

function expect.equal(actual, expected, tolerance)
	local found = difference(actual, expected, tolerance or 0, "value")
	if found then error(found, 2) end
end

function expect.contains(text, part)
	if not tostring(text):find(part, 1, true) then error(("%q lacks %q"):format(tostring(text), part), 2) end
end

function expect.error(part, call, ...)
	local ok, problem = pcall(call, ...)
	if ok then error("no error with " .. part, 2) end
	expect.contains(problem, part)
end

return expect
