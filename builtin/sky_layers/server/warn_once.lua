-- Logs each warning about a spec only once.
local most_warnings, warning_count, warned = 1000, 0, {}

---@param message string
return function(message)
	if warned[message] or warning_count >= most_warnings then return end
	warned[message], warning_count = true, warning_count + 1
	core.log("warning", ("[sky_layers] %s (in mod %s)"):format(message, core.get_last_run_mod() or "?"))
end
