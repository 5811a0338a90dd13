lian_add_test(GameStateTest LIBRARIES lian_gomoku)
lian_add_test(NotationTest LIBRARIES lian_gomoku)
lian_add_test(RecordTest LIBRARIES lian_gomoku)
lian_add_test(RefereeTest LIBRARIES lian_gomoku)
