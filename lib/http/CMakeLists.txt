find_package(CURL 7.87 REQUIRED)
welkin_library(http PRIVATE CURL::libcurl fmt::fmt Threads::Threads)
target_compile_definitions(welkin_http PRIVATE WELKIN_VERSION="${PROJECT_VERSION}")
