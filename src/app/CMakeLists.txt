find_package(CLI11 REQUIRED)
welkin_library(app EXCLUDE "^main\\.cpp$"
    PUBLIC welkin::game welkin::launcher welkin::menu welkin::settings
    PRIVATE welkin::preview welkin::structure welkin::ui CLI11::CLI11 fmt::fmt spdlog::spdlog SDL2::SDL2)

add_executable(welkin main.cpp)
target_link_libraries(welkin PRIVATE welkin::app spdlog::spdlog)

install(TARGETS welkin DESTINATION ${WELKIN_INSTALL_DIR})
install(DIRECTORY DESTINATION bin)
install(CODE "file(CREATE_LINK ../${WELKIN_INSTALL_DIR}/welkin \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/bin/welkin\" SYMBOLIC)")
