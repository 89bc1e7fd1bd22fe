-- Worked examples of curves, which the C++ evaluator and the mod's Lua sampler must both match to within 1e-5.
-- `expected` is a number, or {r, g, b, a} as a list for a curve of colours. `inputs` has the inputs that it reads.
local pi = math.pi
local vectors = {}

local function cases(curve, input, ...)
	for _, case in ipairs({...}) do
		vectors[#vectors + 1] = {curve = curve, inputs = {[input] = case[1]}, expected = case[2]}
	end
end

-- Inputs that are not periodic clamp.
cases({by = "height", stops = {[100] = 2, [200] = 4, [400] = -4}}, "height",
	{-50, 2}, {100, 2}, {125, 2.5}, {200, 4}, {350, -2}, {400, -4}, {9000, -4})
cases({by = "age", stops = {[3] = 7}}, "age", {0, 7}, {3, 7}, {8, 7})
cases({by = "look_pitch", stops = {[-1] = 0, [1] = 1}}, "look_pitch", {-1.5, 0}, {0.5, 0.75})
for _, input in ipairs({"day_night_ratio", "time_brightness", "brightness", "sky_visible", "underwater"}) do
	cases({by = input, stops = {[0.25] = 10, [0.75] = 20}}, input, {0, 10}, {1, 20})
end

-- Periodic ones wrap from the last stop to the first.
cases({[0] = 1, [0.5] = 0}, "orbit", {0, 1}, {0.125, 0.75}, {0.5, 0}, {0.875, 0.75})
cases({[0] = 0, [1] = 8}, "orbit", {0, 0}, {0.75, 6})
for _, input in ipairs({"time_of_day", "sun_time"}) do
	cases({by = input, stops = {[0.25] = 0, [0.5] = 3}}, input, {0, 1}, {0.125, 0.5}, {0.375, 1.5}, {0.75, 2})
end
cases({by = "time_of_day", stops = {[0.5] = 5}}, "time_of_day", {0.25, 5}, {0.75, 5})
cases({by = "look_yaw", stops = {[-pi / 2] = 0, [pi / 2] = 1}}, "look_yaw",
	{0, 0.5}, {pi * 0.75, 0.75}, {pi * 1.75, 0.25})
cases({by = "days", stops = {[0] = 0.5, [28] = 8.5}, period = 28}, "days", {7, 2.5}, {28, 0.5}, {2800014, 4.5})
cases({by = "height", stops = {[0] = 0, [5] = 1}, period = 10}, "height", {-1, 0.2}, {-13, 0.6})
cases({by = "time_of_day", stops = {[0] = 0, [0.125] = 1}, period = 0.25}, "time_of_day", {0.5625, 0.5})

-- Blends. The smooth one is 6k^5 - 15k^4 + 10k^3.
cases({by = "age", stops = {[1] = 10, [2] = 20}, blend = "constant"}, "age", {0, 10}, {1.99, 10}, {2, 20}, {5, 20})
cases({by = "time_of_day", stops = {[0.25] = 1, [0.75] = 2}, blend = "constant"}, "time_of_day", {0.125, 2}, {0.25, 1})
cases({by = "age", stops = {[0] = 0, [4] = 1}, blend = "smooth"}, "age", {1, 0.103515625}, {2, 0.5}, {3, 0.896484375})

-- A smoothed curve starts at its target.
cases({by = "age", stops = {[0] = 0, [4] = 1}, smooth = 2}, "age", {1, 0.25})

-- Colours mix per channel, with straight alpha.
cases({by = "age", stops = {[0] = "#ff0000", [1] = "#0000ff00"}}, "age", {0.25, {0.75, 0, 0.25, 0.75}})
cases({[0] = {r = 1, g = 1, b = 1, a = 1}, [0.5] = {r = 0.1, g = 0.1, b = 0.1, a = 1}}, "orbit",
	{0.75, {0.55, 0.55, 0.55, 1}})

-- Nesting: a number or a curve as the input, and a curve as a stop.
local ramp = {by = "height", stops = {[0] = 0, [100] = 1}}
cases({by = 0.25, stops = {[0] = 0, [1] = 8}}, "age", {0, 2})
cases({by = ramp, stops = {[0] = 10, [0.5] = 20}}, "height", {25, 15}, {80, 20})
cases({by = {[0] = 0, [0.5] = 4}, stops = {[0] = 0, [1] = 1}}, "orbit", {0.25, 1})
vectors[#vectors + 1] = {
	curve = {by = "brightness", stops = {[0] = "black", [1] = {by = ramp, stops = {[0] = "red", [1] = "blue"}}}},
	inputs = {brightness = 0.5, height = 25},
	expected = {0.375, 0, 0.125, 1},
}

return vectors
