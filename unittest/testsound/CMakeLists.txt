pkg_check_modules(vorbisenc REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
welkin_library(testsound PRIVATE PkgConfig::vorbisenc)
