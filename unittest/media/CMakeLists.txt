welkin_tests(media welkin::media welkin::platform welkin::sqlite fmt::fmt)
add_dependencies(test_media welkin-import)
