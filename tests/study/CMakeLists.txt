lian_add_test(AnalysisTest LIBRARIES lian_study)
lian_add_test(BookWorkTest LIBRARIES lian_study)
lian_add_test(DrillTest LIBRARIES lian_study)
