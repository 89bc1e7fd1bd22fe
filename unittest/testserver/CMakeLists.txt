welkin_library(testserver PUBLIC welkin::app welkin::support SDL2::SDL2)
