welkin_library(hud PUBLIC welkin::mesh welkin::wire welkin::world PRIVATE fmt::fmt)
