-- Registers engine callbacks that must run before, or after, those of every other mod.
local callbacks = {}

---@type fun()[]
local moves = {}

---@param event string As in `core.register_<event>`.
---@param list function[] The engine's list for that event.
---@param callback function
---@param first boolean
local function register(event, list, callback, first)
	local old_head = list[1]
	core["register_" .. event](callback)
	-- Some lists grow at the front, and the profiler stores a wrapper in place of the callback.
	local stored = list[1] ~= old_head and list[1] or list[#list]
	moves[#moves + 1] = function()
		local index = table.indexof(list, stored)
		if index < 1 then return end
		table.remove(list, index)
		table.insert(list, first and 1 or #list + 1, stored)
	end
end

---@param event string
---@param list function[]
---@param callback function
function callbacks.first(event, list, callback)
	register(event, list, callback, true)
end

---@param event string
---@param list function[]
---@param callback function
function callbacks.last(event, list, callback)
	register(event, list, callback, false)
end

---Puts the callbacks in their places, and leaves one that is already there where it is.
function callbacks.reorder()
	for _, move in ipairs(moves) do move() end
end

return callbacks
