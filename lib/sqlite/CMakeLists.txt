find_package(SQLite3 REQUIRED)
welkin_library(sqlite PRIVATE fmt::fmt SQLite::SQLite3)
