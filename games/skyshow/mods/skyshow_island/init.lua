-- Loads the island, and takes players to its places.
local folder = core.get_modpath("skyshow_island")

---@param name string
---@param ... any Passed to the file.
local function run(name, ...)
	return assert(loadfile(("%s/%s.lua"):format(folder, name)))(...)
end

run("nodes")
local terrain, plan = run("terrain"), run("plan")
run("plants", terrain, plan)
run("buildings", terrain, plan)
run("exhibits", terrain, plan)
local grove = run("grove", terrain, plan)
run("mapgen", terrain, plan)

---@type skyshow.Place[]
local places = run("places")

---@param player ObjectRef
---@param place skyshow.Place
local function take_to(player, place)
	player:set_pos(place.pos)
	player:set_look_horizontal(math.rad(place.yaw))
	player:set_look_vertical(-math.rad(place.pitch))
	grove.set_walking(player, place.name == "grove")
end

---@return string
local function listing()
	local lines = {"Type /visit and one of these names:"}
	for _, place in ipairs(places) do
		lines[#lines + 1] = ("  %s: %s"):format(core.colorize("#ffd890", place.name), place.description)
	end
	return table.concat(lines, "\n")
end

core.register_chatcommand("visit", {
	params = "[<place>]",
	description = "Go to a place on the island, or list the places",
	func = function(name, wanted)
		wanted = wanted:trim():lower()
		if wanted == "" then return true, listing() end
		local player = core.get_player_by_name(name)
		if not player then return false, "Only a player in the world can travel." end
		for _, place in ipairs(places) do
			if place.name == wanted then
				take_to(player, place)
				return true, ("Place %s: %s."):format(place.name, place.description)
			end
		end
		return false, ('There is no place called "%s". %s'):format(wanted, listing())
	end,
})

-- Every visit starts from the view that the skies were composed for.
core.register_on_joinplayer(function(player)
	take_to(player, places[1])
	player:set_armor_groups({immortal = 1})
	player:hud_set_flags({hotbar = false, wielditem = false, healthbar = false, breathbar = false})
	-- The owner of a local game doesn't get `default_privs` for these.
	local name = player:get_player_name()
	local privs = core.get_player_privs(name)
	if not (privs.fly and privs.fast) then
		privs.fly, privs.fast = true, true
		core.set_player_privs(name, privs)
	end
end)
