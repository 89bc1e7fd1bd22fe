welkin_library(particles PUBLIC welkin::mesh)
