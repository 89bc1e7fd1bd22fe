welkin_library(recording PUBLIC welkin::net PRIVATE welkin::wire)
