core.register_node("glow:lamp", {tiles = {"probe_grey.png"}, paramtype = "light", light_source = 14})
core.register_entity("glow:carrier", {initial_properties = {is_visible = false, static_save = false}})
