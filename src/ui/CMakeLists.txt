welkin_library(ui
    PUBLIC welkin::game welkin::portrait
    PRIVATE PkgConfig::imgui fmt::fmt spdlog::spdlog SDL2::SDL2)
target_compile_definitions(welkin_ui
    PRIVATE WELKIN_FONT="${WELKIN_FONT}" WELKIN_FALLBACK_FONT="${WELKIN_FALLBACK_FONT}")
