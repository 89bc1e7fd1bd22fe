welkin_library(world PUBLIC welkin::content)
