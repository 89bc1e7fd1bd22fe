-- Runs the Lua that a test leaves in the world's file "cue", and leaves its result in "answer".
local world = core.get_worldpath()

core.set_mapgen_setting("mg_name", "singlenode", true)
core.register_node("probe:stone", {description = "Stone", tiles = {"probe_grey.png"}})
core.register_node("probe:slab", {
	tiles = {"probe_grey.png"}, drawtype = "nodebox", paramtype = "light", paramtype2 = "facedir",
	node_box = {type = "fixed", fixed = {-0.5, -0.5, -0.5, 0.5, 0, 0.5}}, groups = {waterloggable = -1},
})
core.register_tool("probe:pick", {
	inventory_image = "probe_white.png", wield_image = "probe_grey.png", range = 7,
	tool_capabilities = {groupcaps = {cracky = {times = {[2] = 1.5}, uses = 20}}, damage_groups = {fleshy = 3}},
})
core.register_alias("probe:old_pick", "probe:pick")

local scope = setmetatable({player = core.get_player_by_name}, {__index = _G})

function scope.fill(name, first, last)
	core.load_area(first, last)
	for x = first.x, last.x do
		for y = first.y, last.y do
			for z = first.z, last.z do core.set_node(vector.new(x, y, z), {name = name}) end
		end
	end
end

-- A floor for players to stand on, with its top at y = 0.5.
core.after(0, function()
	core.set_timeofday(0.5)
	core.emerge_area(vector.new(-16, -16, -16), vector.new(15, 15, 15), function(_, _, left)
		if left > 0 then return end
		scope.fill("probe:stone", vector.new(-8, 0, -8), vector.new(8, 0, 8))
		scope.ready = true
	end)
end)

core.register_on_joinplayer(function(player)
	player:set_pos(vector.new(0, 0.5, 0))
	player:set_clouds({density = 0})
	if scope.on_join then scope.on_join(player) end
end)

core.register_globalstep(function()
	local file = scope.ready and io.open(world .. "/cue")
	if not file then return end
	local code = file:read("*a")
	file:close()
	os.remove(world .. "/cue")
	local result = setfenv(assert(loadstring(code)), scope)()
	core.safe_file_write(world .. "/answer", tostring(result))
end)
