welkin_library(clouds PUBLIC welkin::sky)
