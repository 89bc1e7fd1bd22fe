welkin_library(launcher PUBLIC welkin::platform welkin::settings PRIVATE welkin::net fmt::fmt spdlog::spdlog)
