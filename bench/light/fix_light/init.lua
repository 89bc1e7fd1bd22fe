-- Times a Luanti server on the nodes of light_bench.cpp, prints the results and stops it. Copy this folder into the
-- worldmods of a new world, and start a server on that.
core.set_mapgen_setting("mg_name", "singlenode", true)
core.register_node("fix_light:stone", {})
core.register_node("fix_light:lamp", {paramtype = "light", light_source = 14})

local hall_size = 32

---@param roofed boolean
---@return vector first, vector last
local function build_hall(roofed)
	-- No block beside the hall is generated, as nothing is beside the grid. Above it there is sky.
	local first, last = vector.new(0, 64, 0), vector.new(hall_size - 1, 64 + hall_size - 1, hall_size - 1)
	local manipulator = core.get_voxel_manip(first, last)
	local data = {}
	for z = 0, hall_size - 1 do
		for y = 0, hall_size - 1 do
			for x = 0, hall_size - 1 do
				local name = "air"
				if (y == 0 and not (x < 2 and z < 2)) or (roofed and y == hall_size - 1) then
					name = "fix_light:stone"
				elseif x % 8 == 4 and z % 8 == 4 and y == hall_size / 2 then
					name = "fix_light:lamp"
				end
				data[#data + 1] = core.get_content_id(name)
			end
		end
	end
	manipulator:set_data(data)
	manipulator:write_to_map()
	return first, last
end

---@param name string
---@param work function
local function report(name, work)
	local times = {}
	for round = 1, 201 do
		local start = os.clock()
		work()
		times[round] = os.clock() - start
	end
	table.sort(times)
	print(("%-28s %8.0f us of CPU, median"):format(name, times[101] * 1e6))
end

---@param name string
---@return function
local function place_and_dig(name)
	local position = vector.new(16, 64 + 6, 16)
	return function()
		core.swap_node(position, {name = name})
		core.swap_node(position, {name = "air"})
	end
end

---@param name string
---@param roofed boolean
local function time_full_pass(name, roofed)
	local first, last = build_hall(roofed)
	report(name, function() assert(core.fix_light(first, last)) end)
	assert(core.get_node_light(first:offset(0, 1, 0), 0.5) == (roofed and 0 or 15))
end

local function run()
	time_full_pass("full_pass/roofed/32", true)
	report("place_and_dig/lamp_roofed", place_and_dig("fix_light:lamp"))
	time_full_pass("full_pass/open/32", false)
	report("place_and_dig/stone_open", place_and_dig("fix_light:stone"))
	core.request_shutdown()
end

-- fix_light skips blocks that aren't generated. With one block a chunk, no others are.
core.set_mapgen_setting("chunksize", "1", true)
core.after(0, function()
	core.emerge_area(vector.new(0, 64, 0), vector.new(31, 95, 31), function(_, _, remaining)
		if remaining == 0 then core.after(0, run) end
	end)
end)
