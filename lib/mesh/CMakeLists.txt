welkin_library(mesh PUBLIC welkin::media welkin::world PRIVATE fmt::fmt Threads::Threads)
# The inner loops are over four corners or three axes, which only -O3 unrolls.
target_compile_options(welkin_mesh PRIVATE $<$<CONFIG:Release>:-O3>)
