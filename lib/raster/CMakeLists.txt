welkin_library(raster PUBLIC welkin::entities welkin::lights welkin::mesh)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # Only this file may use them, and only after is_supported().
    set_source_files_properties(strip.cpp PROPERTIES COMPILE_OPTIONS "-mavx2;-mfma")
endif()
