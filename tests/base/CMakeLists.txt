lian_add_test(BaseTest LIBRARIES lian_base)
lian_add_test(TranslatorTest LIBRARIES lian_base)
