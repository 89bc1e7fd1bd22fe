-- The /sky command: swaps one list of layers for another.
local folder = core.get_modpath("skyshow")

local FADE_SECONDS = 2
local ACCENT = "#ffd890"

---@type skyshow.Sky[]
local catalog = dofile(folder .. "/catalog.lua")

---Servers send glTF files only from 5.10 on, the release that added this feature flag. Older ones get a B3D twin.
---@param layer sky_layers.Spec
local function use_sendable_mesh(layer)
	if layer.mesh and not core.features.bulk_lbms then layer.mesh = layer.mesh:gsub("%.glb$", ".b3d") end
end

---@type table<string, skyshow.Sky>
local skies = {}
for _, sky in ipairs(catalog) do
	sky.layers = dofile(("%s/skies/%s.lua"):format(folder, sky.name))
	for _, layer in ipairs(sky.layers) do use_sendable_mesh(layer) end
	skies[sky.name] = sky
end

---The handles of the layers that each player has from us. Those of other mods are left alone.
---@type table<string, integer[]>
local handles = {}

---@param player ObjectRef
---@param sky skyshow.Sky
---@param fade number
local function show(player, sky, fade)
	local name = player:get_player_name()
	local old, new = handles[name] or {}, {}
	-- Replacing crossfades the two backdrops, where removing and adding would let the stock sky show between them.
	for i, layer in ipairs(sky.layers) do
		local replaced = old[i] and player:replace_sky_layer(old[i], layer, fade)
		new[i] = replaced and old[i] or player:add_sky_layer(layer, fade)
	end
	for i = #new + 1, #old do player:remove_sky_layer(old[i], fade) end
	handles[name] = new
	player:set_sky({clouds = sky.clouds == true})
end

---@return string
local function listing()
	local lines = {"Type /sky and one of these names:"}
	for _, sky in ipairs(catalog) do
		lines[#lines + 1] = ("  %s: %s"):format(core.colorize(ACCENT, sky.name), sky.description)
	end
	return table.concat(lines, "\n")
end

core.register_chatcommand("sky", {
	params = "[<name>]",
	description = "Change your sky, or list the skies",
	func = function(name, wanted)
		wanted = wanted:match("^%s*(.-)%s*$"):lower()
		if wanted == "" then return true, listing() end
		local sky, player = skies[wanted], core.get_player_by_name(name)
		if not sky then return false, ('There is no sky called "%s". %s'):format(wanted, listing()) end
		if not player then return false, "Only a player in the world has a sky." end
		show(player, sky, FADE_SECONDS)
		core.set_timeofday(sky.time)
		return true, ("Sky %s: %s."):format(sky.name, sky.description)
	end,
})

core.register_on_joinplayer(function(player)
	local first = catalog[1]
	show(player, first, 0)
	-- The time of day is shared, so a newcomer doesn't take it from others.
	if #core.get_connected_players() == 1 then core.set_timeofday(first.time) end
	core.chat_send_player(player:get_player_name(), ("Welcome to Skyshow. Type %s to change the sky, or %s to explore.")
		:format(core.colorize(ACCENT, "/sky"), core.colorize(ACCENT, "/visit")))
end)

core.register_on_leaveplayer(function(player)
	handles[player:get_player_name()] = nil
end)
