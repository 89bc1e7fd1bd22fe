-- How bytes travel between this mod and a client, over an unmodified server. See doc/sky-packets.md.
local carrier = {}

local magic, piece_size = "\137SKY", 60000

---A HUD element is private to one player, ordered and binary-safe. Its type is text by default.
---@param player ObjectRef
---@param bytes string
function carrier.send(player, bytes)
	for first = 1, #bytes, piece_size do
		local last = first + piece_size - 1
		local id = player:hud_add({name = magic .. (last < #bytes and "\1" or "\0") .. bytes:sub(first, last)})
		if id then player:hud_remove(id) end
	end
end

---@param form_name string
---@param fields table<string, string>
---@return string? hello The client's hello, if that is what these form fields are.
function carrier.hello_in(form_name, fields)
	return form_name == "" and fields.sky_layers_hello or nil
end

return carrier
