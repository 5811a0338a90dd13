lian_add_test(ModelsTest LIBRARIES lian_models)
