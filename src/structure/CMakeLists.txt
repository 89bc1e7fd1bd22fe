welkin_library(structure PUBLIC welkin::game welkin::launcher welkin::preview PRIVATE fmt::fmt spdlog::spdlog)
