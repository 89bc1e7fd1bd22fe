-- Values that may be curves: their checking and their bytes.
local import = ...
local bytes = import("bytes")
local types = import("types")

---@class sky_layers.CheckedCurve
---@field by string|number|sky_layers.CheckedCurve
---@field stops table<number, any>
---@field positions number[] The keys of `stops`, rising.
---@field blend "linear"|"constant"|"smooth"
---@field period? number
---@field smooth number
---@field step? number
---@field texture? string

local curve = {}

local most_depth, most_stops = 8, 1024

local input_name = types.enum({
	"orbit", "time_of_day", "sun_time", "days", "age", "day_night_ratio", "time_brightness", "brightness",
	"sky_visible", "underwater", "height", "look_yaw", "look_pitch",
}, 1)
local natural_periods = {orbit = 1, time_of_day = 1, sun_time = 1, look_yaw = 2 * math.pi}
local blend = types.enum({"linear", "constant", "smooth"})
local keys = {by = true, stops = true, blend = true, period = true, smooth = true, step = true, texture = true}

---@param value any A checked value.
---@return boolean
function curve.is_curve(value)
	return type(value) == "table" and value.stops ~= nil
end

---The form `{[0] = a, [0.5] = b}`. A list with an entry at 2, past the end of an orbit, is something else: `{x, y}`.
---@param value table
---@return boolean
local function is_short_form(value)
	return type(next(value)) == "number" and (value[2] == nil or value[0] ~= nil)
end

---@param value_type sky_layers.Type
---@return sky_layers.Type
local function stops_of(value_type)
	return {
		check = function(value, checker)
			if type(value) ~= "table" then checker:expected("a table {[position] = value, ...}", value) end
			local stops, positions = {}, {}
			for position, stop in pairs(value) do
				if not (type(position) == "number" and math.abs(position) <= 1e30) then
					checker:expected("finite numbers as positions", position)
				end
				checker.stop_count = checker.stop_count + 1
				if checker.stop_count > most_stops then
					checker:fail("a layer may have at most " .. most_stops .. " stops in all")
				end
				stops[position] = checker:check(position, value_type, stop)
				positions[#positions + 1] = position
			end
			if #positions == 0 then checker:fail("expected at least one stop") end
			table.sort(positions)
			return {by = "orbit", stops = stops, positions = positions, blend = "linear", smooth = 0}
		end,
	}
end

local number_or_curve

---@param value table
---@param stops sky_layers.Type
---@param checker sky_layers.Checker
---@return sky_layers.CheckedCurve
local function check_general_form(value, stops, checker)
	checker:warn_of_unknown_keys(value, keys)
	local checked = checker:check("stops", stops, value.stops)
	if value.by ~= nil then
		checked.by = checker:check("by", type(value.by) == "string" and input_name or number_or_curve, value.by)
	end
	if value.blend ~= nil then checked.blend = checker:check("blend", blend, value.blend) end
	if value.period ~= nil then checked.period = checker:check("period", types.positive, value.period) end
	if value.smooth ~= nil then checked.smooth = checker:check("smooth", types.non_negative, value.smooth) end
	if value.step ~= nil then checked.step = checker:check("step", types.positive, value.step) end
	if value.texture ~= nil then checked.texture = checker:check("texture", types.media, value.texture) end
	return checked
end

---A value of type `constant`, or a curve of such values.
---@param constant sky_layers.Type
---@return sky_layers.Type
function curve.of(constant)
	local this = {}
	local stops = stops_of(this)

	function this.check(value, checker)
		if type(value) ~= "table" then return constant.check(value, checker) end
		local general = value.stops ~= nil or value.by ~= nil
		if not general and not is_short_form(value) then return constant.check(value, checker) end

		checker.curve_depth = checker.curve_depth + 1
		if checker.curve_depth > most_depth then checker:fail("curves may nest at most " .. most_depth .. " deep") end
		local checked = general and check_general_form(value, stops, checker) or stops.check(value, checker)
		checker.curve_depth = checker.curve_depth - 1

		checked.period = checked.period or natural_periods[checked.by]
		local span = checked.positions[#checked.positions] - checked.positions[1]
		if checked.period and span > checked.period * (1 + 1e-9) then
			checker:expected("stops that span at most one period, " .. checked.period, span)
		end
		return checked
	end

	function this.encode(value)
		if not curve.is_curve(value) then return "\0" .. constant.encode(value) end
		local by = type(value.by) == "string" and input_name.encode(value.by) or "\0" .. number_or_curve.encode(value.by)
		local has_options = value.step or value.texture
		local form = has_options and "\2" .. bytes.f32(value.step or 0) .. bytes.string(value.texture or "") or "\1"
		local parts = {form, blend.encode(value.blend), bytes.f64(value.period or 0), bytes.f32(value.smooth), by,
			bytes.u16(#value.positions)}
		for i, position in ipairs(value.positions) do
			parts[6 + i] = bytes.f64(position) .. this.encode(value.stops[position])
		end
		return table.concat(parts)
	end

	return this
end

number_or_curve = curve.of(types.number)

return curve
