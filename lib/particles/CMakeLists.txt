welkin_library(particles PUBLIC welkin::mesh PRIVATE welkin::lights)
