lian_add_engine_library(lian_core LIBRARIES Threads::Threads)
