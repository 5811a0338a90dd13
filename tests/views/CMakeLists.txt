lian_add_test(FacesTest LIBRARIES lian_views)
lian_add_test(GridViewTest LIBRARIES lian_views)
