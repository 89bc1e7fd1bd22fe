pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile)
welkin_library(sound PUBLIC welkin::media PRIVATE fmt::fmt PkgConfig::vorbisfile)
