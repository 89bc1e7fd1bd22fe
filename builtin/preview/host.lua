-- Plays the server for one sky file: runs it as a mod, lets one player join, and hands over what they would be sent.
local import = ...
local engine = import("engine")
local Player = import("player")

local host = {}

---@type preview.Player
local player

---Adds the layers that a file returned.
---@param result any
---@param name string
local function add_returned(result, name)
	if result == nil then return end
	local last = type(result) == "table" and table.maxn(result) or 0
	if type(result) ~= "table" or (last == 0 and next(result) and not result.visual) then
		error(("%s: returned a %s that is neither a list of specs nor a spec with a visual"):format(name, type(result)), 0)
	end
	local specs = result.visual and {result} or result
	for index = 1, table.maxn(specs) do
		local ok, problem = pcall(player.stack.add, player.stack, specs[index])
		if not ok then error(("%s: layer %d: %s"):format(name, index, problem), 0) end
	end
end

---@class preview.Start
---@field file string
---@field name string The file's name in messages.
---@field mod_name string
---@field mod_path string
---@field say string[]
---@field moment preview.Moment

---@param request preview.Start
---@return preview.Report
function host.start(request)
	engine.moment = request.moment
	player = Player.new()
	engine.install(request.mod_name, request.mod_path, player.object)
	add_returned(dofile(request.file), request.name)
	engine.join(player.object:get_sky_support())
	for _, line in ipairs(request.say) do engine.say(line) end
	return player:report()
end

---@param request {seconds: number, moment: preview.Moment}
---@return preview.Report
function host.step(request)
	engine.moment = request.moment
	engine.step(request.seconds)
	return player:report()
end

return host
