-- What /sky offers, in the order it lists them. The layers of each are in skies/<name>.lua.

---@class skyshow.Sky
---@field name string
---@field description string
---@field time number The time of day that shows it best.
---@field clouds? boolean Whether the engine's own clouds stay.
---@field layers? sky_layers.Spec[] Filled in at load time.

---@type skyshow.Sky[]
return {
	{name = "planet", time = 0.77, description = "A ringed giant and two moons at dusk"},
	{name = "sunset", time = 0.765, description = "Two decks of cloud, drifting through the golden hour"},
	{name = "storm", time = 0.775, description = "Racing clouds and forked lightning"},
	{name = "aurora", time = 0, description = "Curtains of light in a polar night"},
	{name = "space", time = 0, description = "A nebula, thousands of stars and a ship"},
	{name = "ember", time = 0, description = "A black sun over a burning realm"},
	{name = "vortex", time = 0, description = "A whirlpool that swallows the stars"},
	{name = "default", time = 0.42, clouds = true, description = "The stock sky, with no layers added"},
}
