welkin_library(structure PUBLIC welkin::game welkin::launcher PRIVATE fmt::fmt spdlog::spdlog)
