-- The night walk: a trail under the trees, with coloured lamps, fireflies and a torch to carry.
local terrain, plan = ...

local grove = {}

local TORCH = "skyshow_island:torch"
local LAMPS = {rose = "#ff4080", amber = "#ffa020", teal = "#20e0d0"}
local FIREFLY_COLORS = {"#b0ff30", "#30c0ff", "#ff50d0", "#ffd020", "#40ffa0", "#a070ff"}
local FIREFLY_COUNT = 18

core.register_craftitem(TORCH, {description = "Torch", inventory_image = "skyshow_island_torch.png"})
sky_layers.register_item_light(TORCH, {level = 14, color = "#ffc080", water_sensitive = true})

for name, color in pairs(LAMPS) do
	core.register_node("skyshow_island:lamp_" .. name, {
		description = "Lamp", paramtype = "light", light_source = 11,
		tiles = {"skyshow_island_lamp.png^[colorize:" .. color .. ":80"},
	})
	sky_layers.register_item_light("skyshow_island:lamp_" .. name, {color = color})
end

for _, post in ipairs({{"teal", -17, -3}, {"rose", -26, 3}, {"amber", -35, -3}}) do
	local x, z = post[2], terrain.trail(post[2]) + post[3]
	local put = plan.at({x = x, y = terrain.height(x, z), z = z})
	put("fence", 0, 1, 0)
	put("lamp_" .. post[1], 0, 2, 0)
	put("slab", 0, 3, 0)
end

---Where a firefly is at a time: on a loop of its own over the trail.
---@param number integer
---@param seconds number
---@return table position
local function flight(number, seconds)
	local function swing(salt, reach)
		return reach * math.sin(seconds * (0.3 + 0.4 * terrain.random(number, salt, 11)) + 7 * number + salt)
	end
	local x = -8 - 1.5 * number + swing(1, 3)
	local z = terrain.trail(x) + swing(2, 5)
	return vector.new(x, terrain.height(math.floor(x + 0.5), math.floor(z + 0.5)) + 1.9 + swing(3, 0.6), z)
end

core.register_entity("skyshow_island:firefly", {
	initial_properties = {
		visual = "sprite", visual_size = {x = 0.25, y = 0.25}, use_texture_alpha = true, glow = 14, pointable = false,
		static_save = false,
	},
	on_activate = function(self, number)
		self.number, self.until_turn = tonumber(number) or 1, 0
		local color = FIREFLY_COLORS[1 + self.number % #FIREFLY_COLORS]
		self.object:set_properties({textures = {"skyshow_island_firefly.png^[multiply:" .. color}})
		self.object:set_dynamic_light({level = 13, radius = 5, color = color})
	end,
	on_step = function(self, seconds)
		self.until_turn = self.until_turn - seconds
		if self.until_turn > 0 then return end
		-- Aiming a second ahead smooths out the steps in the ground.
		self.until_turn = 0.25
		self.object:set_velocity(flight(self.number, core.get_server_uptime() + 1) - self.object:get_pos())
	end,
})

---@type ObjectRef[]
local fireflies = {}

---The engine drops them when nobody is near.
local function release_fireflies()
	for number = 1, FIREFLY_COUNT do
		if not (fireflies[number] and fireflies[number]:get_pos()) then
			local pos = flight(number, core.get_server_uptime())
			fireflies[number] = core.add_entity(pos, "skyshow_island:firefly", tostring(number))
		end
	end
end

---Hands a player the torch and brings on the night, or takes the torch back.
---@param player ObjectRef
---@param walking boolean
function grove.set_walking(player, walking)
	player:get_inventory():remove_item("main", TORCH)
	player:hud_set_flags({wielditem = walking})
	if not walking then return end
	player:set_wielded_item(TORCH)
	core.registered_chatcommands.sky.func(player:get_player_name(), "default")
	core.set_timeofday(0)
	-- By then the blocks around the player are active, and keep what is put in them.
	core.after(2, release_fireflies)
end

return grove
