lian_add_test(LocalGomokuTest LIBRARIES lian_play)
lian_add_test(LocalLinkTest LIBRARIES lian_play)
lian_add_test(SessionsTest LIBRARIES lian_play)
