lian_add_test(MatchTest LIBRARIES lian_match)
