welkin_library(entities PUBLIC welkin::media welkin::mesh welkin::net welkin::world PRIVATE fmt::fmt)
