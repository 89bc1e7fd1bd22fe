welkin_library(testworld PUBLIC welkin::mesh)
target_compile_options(welkin_testworld PRIVATE -O1)
