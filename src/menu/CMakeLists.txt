find_package(nlohmann_json REQUIRED)
welkin_library(menu
    PUBLIC welkin::launcher welkin::settings
    PRIVATE welkin::http welkin::ui nlohmann_json::nlohmann_json PkgConfig::imgui fmt::fmt spdlog::spdlog SDL2::SDL2)
