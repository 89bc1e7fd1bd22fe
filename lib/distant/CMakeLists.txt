welkin_library(distant PUBLIC welkin::mesh)
