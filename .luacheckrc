std = "luajit"
max_line_length = 120
exclude_files = {"build*/**"}
read_globals = {"core", "vector", "sky_layers", "VoxelArea", "PcgRandom", "PerlinNoise", "ItemStack"}
files["builtin/sky_layers"].read_globals = {table = {fields = {"copy", "indexof", "insert_all"}}}
files["builtin/local_play"].read_globals = {table = {fields = {"copy"}}}
files["builtin/preview"].read_globals = {table = {fields = {"copy"}}, math = {fields = {"round", "sign"}}}
