welkin_library(platform PUBLIC glm::glm PRIVATE fmt::fmt SDL2::SDL2 Threads::Threads)
