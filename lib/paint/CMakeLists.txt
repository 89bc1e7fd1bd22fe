welkin_library(paint PUBLIC welkin::media)
