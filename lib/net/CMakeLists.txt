welkin_library(net PUBLIC welkin::wire PRIVATE fmt::fmt OpenSSL::Crypto Threads::Threads)
