welkin_library(world PUBLIC welkin::content welkin::sqlite PRIVATE fmt::fmt)
