lian_add_test(RecordFileTest LIBRARIES lian_records)
lian_add_test(OtherProgramsTest LIBRARIES lian_records)
lian_add_cli_test(RecordCommandsTest)

set(LIAN_SAMPLE_RECORDS ${PROJECT_SOURCE_DIR}/../shared/records
    CACHE PATH "Other programs' records, with expected.tsv; their test is skipped without them")
target_compile_definitions(RecordCommandsTest PRIVATE LIAN_SAMPLE_RECORDS="${LIAN_SAMPLE_RECORDS}")
set_tests_properties(RecordCommandsTest PROPERTIES
    FAIL_REGULAR_EXPRESSION "FAIL!" SKIP_REGULAR_EXPRESSION "SKIP .*, 0 failed")
