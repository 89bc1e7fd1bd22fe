welkin_library(content PUBLIC welkin::wire PRIVATE fmt::fmt)
