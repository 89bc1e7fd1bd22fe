add_executable(bench_replay flyer.cpp main.cpp record.cpp replay.cpp)
target_link_libraries(bench_replay PRIVATE welkin::launcher welkin::recording welkin::ui fmt::fmt spdlog::spdlog)
