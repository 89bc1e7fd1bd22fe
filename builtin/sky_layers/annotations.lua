---@meta
-- Types of the public API, for the Lua language server. The server never runs this file.
-- luacheck: ignore 121 122 212 241

---@class vector
---@field x number
---@field y number
---@field z number

---@alias sky_layers.Color string|integer|{r: number, g: number, b: number, a: number?} Tables are in 0..1.
---@alias sky_layers.Pair {x: number, y: number}|number[]
---@alias sky_layers.Visual "flat"|"box"|"sprite"|"stars"|"gradient"|"mesh"|"mesh_center"
---@alias sky_layers.Blending "alpha_blend"|"opaque"|"alpha_test"|"additive"|"multiply"|"screen"|"subtract"

---@alias sky_layers.Input
---| "orbit" # How far round its orbit the layer is, 0..1.
---| "time_of_day"
---| "sun_time" # 0.25 at sunrise and 0.75 at sunset.
---| "days" # The day count plus the time of day.
---| "age" # Seconds since the layer was added or changed.
---| "day_night_ratio"
---| "time_brightness"
---| "brightness"
---| "sky_visible"
---| "underwater"
---| "height"
---| "look_yaw"
---| "look_pitch"

---@class sky_layers.FullCurve
---@field stops table<number, any> Values, or curves, by position.
---@field by? sky_layers.Input|number|sky_layers.Curve
---@field blend? "linear"|"constant"|"smooth"
---@field period? number
---@field smooth? number A time constant in seconds.
---@field step? number Rounds the result down to a multiple of this.
---@field texture? string Takes the place of the stops, if the client has it.

---The short form is `{[0] = a, [0.5] = b}`, by orbit.
---@alias sky_layers.Curve sky_layers.FullCurve|table<number, any>

---@class sky_layers.Spec
---@field visual sky_layers.Visual
---@field depth? number Higher is in front.
---@field textures? string[]
---@field color? sky_layers.Color|sky_layers.Curve
---@field opacity? number|sky_layers.Curve
---@field tints? (sky_layers.Color|sky_layers.Curve)[] One for each texture.
---@field blending? sky_layers.Blending
---@field filter? "nearest"|"linear"
---@field frames? sky_layers.Pair Columns and rows of a sheet.
---@field frame? number|sky_layers.Curve Counts from 0.
---@field horizon_clip? boolean
---@field hide_indoors? boolean
---@field lifetime? number Seconds.
---@field fallback? "sun"|"moon"|false What stock clients show.
---@field angle? vector Radians, as for set_rotation.
---@field size? number|sky_layers.Pair|sky_layers.Curve The width, seen from 1 away.
---@field offset_y? number|sky_layers.Curve
---@field orbit_axis? vector|false
---@field orbital_period? number Revolutions per day.
---@field orbital_offset? number 0..1.
---@field orbit_clock? "day"|"sun"|"real"
---@field count? integer
---@field seed? integer
---@field stand_in? {textures: string[], tints: (sky_layers.Color|sky_layers.Curve)[]?} For a missing texture.
---@field gradient_vector? vector
---@field mesh? string
---@field animation? {min_frame: number?, max_frame: number, speed: number?}
---@field mesh_rotation? vector
---@field mesh_rotation_space? "local"|"world"
---@field light? sky_layers.Color|sky_layers.Curve|false
---@field daylight? number 0..1.
---@field light_shadow? boolean
---@field fog? boolean|sky_layers.Color|sky_layers.Curve True uses `color`.

---@class sky_layers.Support
---@field layers boolean
---@field dynamic_lights boolean
---@field visuals table<sky_layers.Visual, true>

---@class sky_layers.ItemLight
---@field level? number 0..14; the item's `light_source` by default.
---@field color? string|integer|table White by default. Alpha is ignored.
---@field radius? number 1..16 nodes; 7.75 by default.
---@field water_sensitive? boolean It goes out in a liquid.

---@class sky_layers.Light: sky_layers.ItemLight
---@field level number 0..14.
---@field to? {x: number, y: number, z: number} Makes it a beam to this offset in the world: 64 nodes at most.

---@class ObjectRef
local ObjectRef = {}

---@param spec sky_layers.Spec
---@param fade? number Seconds.
---@return integer? handle Nil if this is not a player.
function ObjectRef:add_sky_layer(spec, fade) end

---@param handle integer
---@param spec sky_layers.Spec A complete one; only `depth` carries over.
---@param fade? number Seconds.
---@return boolean? found
function ObjectRef:replace_sky_layer(handle, spec, fade) end

---@param handle integer
---@param fade? number Seconds.
---@return boolean? found
function ObjectRef:remove_sky_layer(handle, fade) end

---@param handle integer
---@return sky_layers.Spec? copy
function ObjectRef:get_sky_layer(handle) end

---@return table<integer, sky_layers.Spec>? copies By handle, default layers included.
function ObjectRef:get_sky_layers() end

---Goes back to the default layers alone.
function ObjectRef:reset_sky_layers() end

---@return sky_layers.Support? support All false for a stock client, and during the join callbacks.
function ObjectRef:get_sky_support() end

---Makes any object or player glow, for all who see it. It isn't saved with the object.
---@param light? sky_layers.Light Nil to clear.
function ObjectRef:set_dynamic_light(light) end

sky_layers = {}

---For an item when it is held or dropped, and the colour of a placed one.
---@param name string
---@param light sky_layers.ItemLight
function sky_layers.register_item_light(name, light) end

---@type sky_layers.DefaultHandles
sky_layers.default = nil

---Runs once for each player whose client draws layers, shortly after they join.
---@param callback fun(player: ObjectRef, support: sky_layers.Support)
function sky_layers.register_on_support(callback) end
