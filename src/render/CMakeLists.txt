pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
welkin_library(render
    PUBLIC welkin::clouds welkin::distant welkin::entities welkin::lights welkin::media welkin::mesh welkin::paint
           welkin::particles welkin::raster welkin::sky
           PkgConfig::epoxy
    PRIVATE welkin::platform PkgConfig::imgui fmt::fmt spdlog::spdlog)
