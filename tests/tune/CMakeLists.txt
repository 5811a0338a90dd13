lian_add_test(TrainingTest LIBRARIES lian_tune)
