lian_add_app_library(lian_views
    SOURCES
        art/BoardArt.cpp art/BoardArt.h
        art/Canvas.cpp art/Canvas.h
        art/Diagrams.cpp art/Diagrams.h
        art/Effects.cpp art/Effects.h
        art/Faces.cpp art/Faces.h
        art/Logo.cpp art/Logo.h
        art/MahjongFaces.cpp art/MahjongFaces.h
        art/MarkArt.cpp art/MarkArt.h
        art/ShapeFaces.cpp art/ShapeFaces.h
        art/TileArt.cpp art/TileArt.h
        AccessibleCell.cpp AccessibleCell.h
        AccessibleGrid.cpp AccessibleGrid.h
        GomokuView.cpp GomokuView.h
        GridGeometry.cpp GridGeometry.h
        GridView.cpp GridView.h
        LinkView.cpp LinkView.h
        Tween.h
    LIBRARIES lian_models Qt6::Widgets)
