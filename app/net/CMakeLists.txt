lian_add_app_library(lian_net
    SOURCES
        Address.cpp Address.h
        Allowance.h
        Connection.cpp Connection.h
        Dialler.cpp Dialler.h
        Discovery.cpp Discovery.h
        Event.h
        GameJson.cpp GameJson.h
        GomokuTable.cpp GomokuTable.h
        Guest.cpp Guest.h
        Host.cpp Host.h
        LinkTable.cpp LinkTable.h
        Message.cpp Message.h
        NetworkGomoku.cpp NetworkGomoku.h
        NetworkPlayer.cpp NetworkPlayer.h
        NetworkSession.cpp NetworkSession.h
        Peer.cpp Peer.h
        SavedMatch.cpp SavedMatch.h
        Table.cpp Table.h
        TcpWire.cpp TcpWire.h
        Terms.h
        Wire.h
    LIBRARIES lian_play Qt6::Network)
