-- The server's calendar, which the engine doesn't send, and when clients need to hear it again.
local clock = {}

local interval = 5

---@type sky_layers.Clock?, sky_layers.Clock?
local last_read, last_announced

---@param reading sky_layers.Clock
---@return number
local function days(reading)
	return reading.day + reading.time_of_day
end

---@return sky_layers.Clock
function clock.read()
	local now = {
		day = core.get_day_count(),
		time_of_day = core.get_timeofday(),
		speed = tonumber(core.settings:get("time_speed")) or 72,
		uptime = core.get_server_uptime(),
	}
	if not (math.abs(now.speed) < math.huge) then now.speed = 0 end -- luacheck: ignore 581 (it catches NaN too)
	-- Days never go back, but the engine's time of day can wrap a step before its day count rises.
	if last_read and days(now) < days(last_read) - 0.5 then now.day = now.day + 1 end
	last_read = now
	return now
end

---Says whether to announce this reading, and takes it that the caller then does.
---@param now sky_layers.Clock
---@return boolean
function clock.is_due(now)
	local last = last_announced
	if last and last.speed == now.speed and now.uptime - last.uptime < interval then
		local rate = now.speed / 86400
		local drift = days(now) - days(last) - (now.uptime - last.uptime) * rate
		-- The engine counts in 24,000ths of a day, and its two clocks tick at different points of a step.
		if math.abs(drift) <= 1.5 / 24000 + math.abs(rate) * 0.25 then return false end
	end
	last_announced = now
	return true
end

return clock
