welkin_tests(render welkin::render)
