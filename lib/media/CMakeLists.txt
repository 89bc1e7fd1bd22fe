pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
welkin_library(media PUBLIC welkin::wire PRIVATE welkin::sqlite fmt::fmt PkgConfig::stb)
