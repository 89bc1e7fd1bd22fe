welkin_library(sky PUBLIC welkin::wire PRIVATE fmt::fmt)
