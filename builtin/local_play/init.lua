-- Loads before the game's own mods, which ask some of these questions as they load. See doc/local-play.md in Welkin.
local owner = core.settings:get("name")
local verifier = assert(core.settings:get("local_play.verifier"), "this mod is only for servers that Welkin starts")

-- The engine gives a single player's privileges by this answer, and games decide by it whether fire spreads.
---@return boolean
function core.is_singleplayer() -- luacheck: ignore 122
	return true
end

-- The server runs a stand-in for the game, under another id.
local get_game_info = core.get_game_info
if get_game_info then
	---@return table
	function core.get_game_info() -- luacheck: ignore 122
		local info = get_game_info()
		info.id = core.settings:get("local_play.game")
		return info
	end
end

core.register_on_prejoinplayer(function(name)
	if name ~= owner then return "This is a single-player game." end
	if not core.player_exists(name) then core.set_player_password(name, verifier) end
end)

-- An account that the world already has may have an empty or forgotten password. It keeps that, but not for this run.
core.register_on_mods_loaded(function()
	local handler = core.get_auth_handler()
	local get_auth = handler.get_auth
	---@param name string
	---@return table?
	function handler.get_auth(name)
		local account = get_auth(name)
		if not account or name ~= owner then return account end
		account = table.copy(account)
		account.password = verifier
		return account
	end
end)

core.register_on_newplayer(function()
	if not core.player_exists("singleplayer") then return end
	core.after(1, core.chat_send_player, owner, core.colorize("#ffd479", "You start afresh as " .. owner ..
		". What you had as \"singleplayer\" is safe: import this world in Welkin's menu to go on with it."))
end)
