-- Notes what players do, and what the server's anticheat makes of it.
local events, cheats = {}, {}

local function note(...) events[#events + 1] = table.concat({...}, " ") end

rawset(_G, "workshop", {
	events = function() return table.concat(events, ", ") end,
	forget = function() events = {} end,
	cheats = function() return table.concat(cheats, ", ") end,
})
core.register_on_cheat(function(_, cheat) cheats[#cheats + 1] = cheat.type end)

local function node(name, definition)
	definition.tiles = {"probe_grey.png"}
	definition.drop = ""
	core.register_node("workshop:" .. name, definition)
end

node("rock", {groups = {cracky = 2}, on_punch = function() note("punch rock") end})
node("clay", {groups = {crumbly = 1}})
node("twig", {groups = {dig_immediate = 3}})
node("fixed", {groups = {dig_immediate = 3}, can_dig = function() note("refuse dig") return false end})
node("unwanted", {on_place = function() note("refuse place") end})
node("oven", {paramtype2 = "colorfacedir", palette = "probe_white.png"})
node("torch", {paramtype2 = "wallmounted", walkable = false, groups = {attached_node = 1}})
node("bell", {
	on_rightclick = function() note("ring") end,
	damage_per_second = 3, drowning = 2, node_dig_prediction = "workshop:clay",
	sounds = {footstep = "tap", dig = "clang", dug = {name = "crash", gain = 0.5}},
})
node("sign", {paramtype2 = "wallmounted", drawtype = "signlike", walkable = false, wallmounted_rotate_vertical = true})

core.register_tool("workshop:paw", {
	inventory_image = "probe_white.png", range = 2,
	wear_color = {blend = "linear", color_stops = {[0] = "#ff0000", [1] = "#0000ff"}},
	tool_capabilities = {groupcaps = {crumbly = {times = {0.2}}}},
})
core.register_craftitem("workshop:wand", {
	inventory_image = "probe_white.png",
	pointabilities = {objects = {["workshop:dummy"] = false}, nodes = {["group:cracky"] = "blocking"}},
	on_use = function(_, _, pointed) note("use", pointed.type) end,
	on_secondary_use = function(_, _, pointed) note("secondary", pointed.type) end,
})

core.register_entity("workshop:dummy", {
	initial_properties = {
		visual = "cube", hp_max = 1000, infotext = "A dummy", static_save = false,
		textures = {"probe_grey.png"},
	},
	on_punch = function(_, _, _, _, _, damage) note("hit", damage) end,
	on_rightclick = function() note("pat") end,
})
