welkin_library(settings PUBLIC welkin::game PRIVATE fmt::fmt SDL2::SDL2)
