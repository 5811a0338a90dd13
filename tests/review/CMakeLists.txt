lian_add_test(ReviewTest LIBRARIES lian_text)
lian_add_test(CurriculumTest LIBRARIES lian_text)
