lian_add_test(MatchTest LIBRARIES lian_match)
lian_add_test(BattleTest LIBRARIES lian_match)
