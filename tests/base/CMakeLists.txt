lian_add_test(BaseTest LIBRARIES lian_base)
