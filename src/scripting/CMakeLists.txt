pkg_check_modules(luajit REQUIRED IMPORTED_TARGET luajit)
welkin_library(scripting PRIVATE welkin::platform fmt::fmt PkgConfig::luajit)
