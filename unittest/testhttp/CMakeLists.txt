welkin_library(testhttp PRIVATE fmt::fmt Threads::Threads)
