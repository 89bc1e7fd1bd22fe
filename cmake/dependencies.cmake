# Packages that more than one module uses. A module finds its private ones itself.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(spdlog REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(SDL2 REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

add_compile_definitions(GLM_FORCE_LEFT_HANDED)
