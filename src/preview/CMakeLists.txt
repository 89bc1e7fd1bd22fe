welkin_library(preview
    PUBLIC welkin::game welkin::scripting welkin::ui
    PRIVATE welkin::settings PkgConfig::imgui fmt::fmt spdlog::spdlog SDL2::SDL2)
