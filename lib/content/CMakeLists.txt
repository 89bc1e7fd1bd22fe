find_package(nlohmann_json REQUIRED)
welkin_library(content PUBLIC welkin::wire PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
