welkin_tests(text welkin::text welkin::platform)
cmake_path(GET WELKIN_FONT PARENT_PATH font_folder)
target_compile_definitions(test_text PRIVATE WELKIN_FONT_FOLDER="${font_folder}")
