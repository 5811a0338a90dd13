lian_add_benchmark(OpeningBench LIBRARIES lian_search)
lian_add_benchmark(SearchBench LIBRARIES lian_search)
lian_add_benchmark(SolveBench LIBRARIES lian_search)
target_compile_definitions(SolveBench PRIVATE LIAN_RENJU_PROBLEMS="${LIAN_RENJU_PROBLEMS}")
