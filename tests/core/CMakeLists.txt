lian_add_test(CoreTest LIBRARIES lian_core)
