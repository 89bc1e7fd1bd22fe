welkin_library(game
    PUBLIC welkin::audio welkin::entities welkin::formspec welkin::hud
           welkin::lights welkin::mesh welkin::net welkin::platform welkin::render welkin::skyscape
           welkin::text
    PRIVATE welkin::http fmt::fmt spdlog::spdlog)
target_compile_definitions(welkin_game PUBLIC WELKIN_VERSION="${PROJECT_VERSION}")
add_dependencies(welkin_game welkin-import)
