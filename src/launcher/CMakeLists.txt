welkin_library(launcher PUBLIC welkin::platform welkin::settings PRIVATE welkin::net welkin::sqlite fmt::fmt spdlog::spdlog)
add_dependencies(welkin_launcher welkin-keeper)
