welkin_library(mesh PUBLIC welkin::media welkin::world PRIVATE fmt::fmt Threads::Threads)
