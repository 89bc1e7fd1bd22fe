-- The layers that make up the stock sky. Each one's handle is also its depth.

---@class sky_layers.DefaultHandles
return {
	sky = -900, skybox = -800, horizon = -700, stars = -600, sunrise = -500, sunset = -490, sun = -400, moon = -300,
	ground = -200,
}
