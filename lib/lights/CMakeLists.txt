welkin_library(lights PUBLIC welkin::world PRIVATE welkin::wire)
