-- Finds the image files that the server offers to clients.
local textures = {}

---@type table<string, string>? Paths by file name, made on first use.
local paths

---@param folder string
local function scan(folder)
	-- Mod security hides the game's own folder on older servers.
	local readable, files = pcall(core.get_dir_list, folder, false)
	if not readable then return end
	for _, name in ipairs(files) do
		if name:find("%.png$") or name:find("%.jpe?g$") then paths[name] = folder .. "/" .. name end
	end
	for _, name in ipairs(core.get_dir_list(folder, true)) do
		if not name:find("^[_.]") then scan(folder .. "/" .. name) end
	end
end

---@param name string
---@return string?
local function path_of(name)
	if not paths then
		paths = {}
		for _, mod in ipairs(core.get_modnames()) do
			for _, folder in ipairs({"/models", "/media", "/textures"}) do scan(core.get_modpath(mod) .. folder) end
		end
		if core.get_game_info then scan(core.get_game_info().path .. "/textures") end
	end
	return paths[name]
end

---@param name string
---@return boolean
function textures.exists(name)
	return path_of(name) ~= nil
end

---@param name string
---@return string? contents
function textures.read(name)
	local path = path_of(name)
	local file = path and io.open(path, "rb")
	if not file then return nil end
	local contents = file:read("*a")
	file:close()
	return contents
end

return textures
