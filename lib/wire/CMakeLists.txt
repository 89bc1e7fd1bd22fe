find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
welkin_library(wire PUBLIC glm::glm PRIVATE fmt::fmt OpenSSL::Crypto ZLIB::ZLIB PkgConfig::zstd)
