welkin_library(skyscape
    PUBLIC welkin::media welkin::platform welkin::render welkin::sky
    PRIVATE welkin::scripting fmt::fmt spdlog::spdlog)
