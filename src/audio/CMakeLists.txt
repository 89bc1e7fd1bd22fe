pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal alsa)
welkin_library(audio PUBLIC welkin::sound PkgConfig::openal PRIVATE spdlog::spdlog Threads::Threads)
