find_package(nlohmann_json REQUIRED)
welkin_library(portrait PUBLIC welkin::entities PRIVATE nlohmann_json::nlohmann_json)
