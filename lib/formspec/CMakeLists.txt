welkin_library(formspec PUBLIC welkin::content welkin::text PRIVATE fmt::fmt)
